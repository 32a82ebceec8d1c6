package hashbench.report.chart;

import hashbench.report.document.Chart;
import hashbench.report.document.ShortLabels;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.text.WordUtils;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.style.XYStyler;

/** The frame that all charts share: a title, an XChart plot, its axes and a caption. */
final class Canvas {
    static final int WIDTH = 1000;
    static final int MARGIN = 16;

    /** Below a plot, for its ticks and their title. */
    static final int AXIS_HEIGHT = 56;

    static final int MAX_LABEL_WIDTH = WIDTH / 2;
    static final Font LABEL_FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 16);
    static final Color INK = new Color(0x222222);
    static final Color GRID = new Color(0xE4E4E4);

    private static final Font TITLE_FONT = new Font(Font.SANS_SERIF, Font.BOLD, 20);
    private static final Font CAPTION_FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 13);
    private static final float SMALLEST_LABEL_SIZE = 11;

    private static final int TITLE_HEIGHT = 44;
    private static final int CAPTION_LINE_HEIGHT = 18;
    private static final int CAPTION_LINE_LENGTH = 130;
    private static final int MAX_CAPTION_LINES = 8;

    private final Surface surface;
    private final Graphics2D graphics;
    private final int plotHeight;

    /** Afterwards the origin is the top left corner of the plot's area. */
    Canvas(Chart chart, int plotHeight, Surface.Maker maker) throws IOException {
        List<String> caption = WordUtils.wrap(chart.caption(), CAPTION_LINE_LENGTH)
                .lines()
                .limit(MAX_CAPTION_LINES)
                .toList();
        int height = TITLE_HEIGHT + plotHeight + caption.size() * CAPTION_LINE_HEIGHT + MARGIN;
        this.plotHeight = plotHeight;
        surface = maker.of(WIDTH, height);
        graphics = surface.graphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setColor(Color.WHITE);
        graphics.fillRect(0, 0, WIDTH, height);

        float fit = Math.min(
                1, (WIDTH - 2f * MARGIN) / graphics.getFontMetrics(TITLE_FONT).stringWidth(chart.title()));
        write(chart.title(), TITLE_FONT.deriveFont(TITLE_FONT.getSize2D() * fit), INK, MARGIN, TITLE_HEIGHT / 2.0 + 4);
        graphics.translate(0, TITLE_HEIGHT);
        for (int line = 0; line < caption.size(); line++) {
            write(
                    caption.get(line),
                    CAPTION_FONT,
                    Color.DARK_GRAY,
                    MARGIN,
                    plotHeight + (line + 0.7) * CAPTION_LINE_HEIGHT);
        }
    }

    /** An empty plot in the house style. Its x runs from 0 to 1, and a {@link Scale} says where on it a value is. */
    static XYChart plot() {
        XYChart plot = new XYChart(WIDTH, WIDTH);
        XYStyler style = plot.getStyler();
        style.setLocale(Locale.ROOT);
        style.setChartBackgroundColor(Color.WHITE);
        style.setChartFontColor(INK);
        style.setChartTitleVisible(false);
        style.setLegendVisible(false);
        style.setPlotBorderVisible(false);

        // XChart would draw the titles of the axes as outlines, which are no text in an SVG.
        style.setAxisTitlesVisible(false);
        // The ticks are ours: XChart's cannot stand at powers of two, and it searches for ever when their labels are
        // long.
        style.setAxisTicksLineVisible(false);
        style.setAxisTicksVisible(false);
        style.setPlotGridLinesVisible(false);
        style.setPlotTicksMarksVisible(false);
        style.setXAxisMin(0.0);
        style.setXAxisMax(1.0);
        return plot;
    }

    /** Paints the plot between two margins, and moves the origin to its corner, so that its coordinates hold here. */
    void paint(XYChart plot, int left, int right) {
        graphics.translate(left, 0);
        Graphics2D own = (Graphics2D) graphics.create();
        plot.paint(own, WIDTH - left - right, plotHeight - AXIS_HEIGHT);
        own.dispose();
    }

    /** Writes the title of the axis below a plot, centred on x. */
    void titleBelow(String title, double x) {
        write(title, LABEL_FONT, INK, x - widthOf(title) / 2.0, plotHeight - AXIS_HEIGHT + 36);
    }

    /** Writes a title upwards, centred on x and y. */
    void titleBeside(String title, Font font, double x, double y) {
        AffineTransform level = graphics.getTransform();
        graphics.rotate(-Math.PI / 2);
        write(title, font, INK, -y - graphics.getFontMetrics(font).stringWidth(title) / 2.0, x);
        graphics.setTransform(level);
    }

    Graphics2D graphics() {
        return graphics;
    }

    int widthOf(String label) {
        return graphics.getFontMetrics(LABEL_FONT).stringWidth(label);
    }

    /** From each of a chart's names to one that {@link #label} has room for. */
    Map<String, String> shortened(List<String> names) {
        FontMetrics smallest = graphics.getFontMetrics(LABEL_FONT.deriveFont(SMALLEST_LABEL_SIZE));
        return ShortLabels.fitting(
                names,
                names.stream()
                        .filter(name -> smallest.stringWidth(name) > MAX_LABEL_WIDTH)
                        .mapToInt(name -> (int) (0.95 * name.length() * MAX_LABEL_WIDTH / smallest.stringWidth(name)))
                        .min()
                        .orElse(Integer.MAX_VALUE));
    }

    /** Writes a name that starts or ends at x. A long one gets smaller letters. */
    void label(String name, double x, double y, boolean endsAtX) {
        float fitting = LABEL_FONT.getSize2D() * MAX_LABEL_WIDTH / Math.max(MAX_LABEL_WIDTH, widthOf(name));
        Font font = LABEL_FONT.deriveFont((float) Math.floor(Math.max(SMALLEST_LABEL_SIZE, fitting)));
        write(name, font, INK, endsAtX ? x - graphics.getFontMetrics(font).stringWidth(name) : x, y);
    }

    /** Writes the ticks below an axis at {@code bottom}, as far as there is room. {@code place} gives a tick's x. */
    void ticks(List<Double> ticks, DoubleFunction<String> format, DoubleUnaryOperator place, double bottom) {
        int widest = ticks.stream()
                .mapToInt(tick -> widthOf(format.apply(tick)))
                .max()
                .orElse(0);
        double taken = Double.NEGATIVE_INFINITY;
        for (double tick : ticks) {
            String label = format.apply(tick);
            double at = place.applyAsDouble(tick);
            if (at - taken > widest + 8) {
                write(label, LABEL_FONT, INK, at - widthOf(label) / 2.0, bottom + 20);
                graphics.setStroke(new BasicStroke(1));
                graphics.draw(new Line2D.Double(at, bottom + 2, at, bottom + 8));
                taken = at;
            }
        }
    }

    /** Writes text that starts at x and is centred on y. */
    void write(String text, Font font, Color colour, double x, double y) {
        graphics.setFont(font);
        graphics.setColor(colour);
        // XML has no place for these characters, and a name may hold anything.
        graphics.drawString(text.replaceAll("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]", " "), (float) x, (float)
                (y + font.getSize2D() * 0.36));
    }

    byte[] finish() throws IOException {
        return surface.finish();
    }
}
