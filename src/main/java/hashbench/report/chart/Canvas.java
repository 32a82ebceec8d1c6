package hashbench.report.chart;

import hashbench.report.document.Chart;
import hashbench.report.document.ShortLabels;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.List;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.commons.text.WordUtils;

/** The frame that all charts share: a title above, a caption below, and text anywhere. */
record Canvas(Graphics2D graphics, Shape shape) {
    static final int MARGIN = 16;
    static final Font LABEL_FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 16);

    private static final Color INK = new Color(0x222222);
    private static final Font TITLE_FONT = new Font(Font.SANS_SERIF, Font.BOLD, 20);
    private static final Font CAPTION_FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 13);
    private static final float SMALLEST_LABEL_SIZE = 13;
    private static final int TITLE_HEIGHT = 44;
    private static final int CAPTION_LINE_HEIGHT = 18;
    private static final int CAPTION_LINE_LENGTH = 130;
    private static final int MAX_CAPTION_LINES = 8;

    /** Draws what lies between the title and the caption. Its top left corner is the origin. */
    interface Painter {
        int height(Shape shape);

        void paint(Canvas canvas);
    }

    static byte[] draw(Chart chart, Painter painter, Shape shape, Format format)
            throws IOException, ParserConfigurationException {
        boolean framed = shape == Shape.WHOLE;
        List<String> caption = WordUtils.wrap(chart.caption(), CAPTION_LINE_LENGTH)
                .lines()
                .limit(framed ? MAX_CAPTION_LINES : 0)
                .toList();
        int top = framed ? TITLE_HEIGHT : 0;
        int height = top + painter.height(shape) + caption.size() * CAPTION_LINE_HEIGHT + MARGIN;
        return format.draw(shape.width(), height, graphics -> {
            Canvas canvas = new Canvas(graphics, shape);
            graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
            graphics.setColor(Color.WHITE);
            graphics.fillRect(0, 0, shape.width(), height);
            if (framed) {
                float fit = Math.min(1, (shape.width() - 2f * MARGIN) / canvas.widthOf(chart.title(), TITLE_FONT));
                canvas.write(
                        chart.title(),
                        TITLE_FONT.deriveFont(TITLE_FONT.getSize2D() * fit),
                        MARGIN,
                        TITLE_HEIGHT / 2.0 + 4);
            }
            graphics.translate(0, top);
            for (int line = 0; line < caption.size(); line++) {
                canvas.write(
                        caption.get(line),
                        CAPTION_FONT,
                        MARGIN,
                        painter.height(shape) + (line + 0.7) * CAPTION_LINE_HEIGHT);
            }
            painter.paint(canvas);
        });
    }

    /** Of the picture, from wherever the origin is now. */
    double middle() {
        AffineTransform place = graphics.getTransform();
        return shape.width() / 2.0 - place.getTranslateX() / place.getScaleX();
    }

    private int maxLabelWidth() {
        return shape.isNarrow() ? shape.width() - 3 * MARGIN : shape.width() / 2;
    }

    int widthOf(String text, Font font) {
        return graphics.getFontMetrics(font).stringWidth(text);
    }

    /** The room that {@link #label} needs for any of these. */
    int widthOf(List<String> labels) {
        return Math.min(
                maxLabelWidth(),
                labels.stream()
                        .mapToInt(label -> widthOf(label, LABEL_FONT))
                        .max()
                        .orElse(0));
    }

    /** The names, in their order, each so that {@link #label} has room for it. */
    List<String> shortened(List<String> names) {
        FontMetrics smallest = graphics.getFontMetrics(LABEL_FONT.deriveFont(SMALLEST_LABEL_SIZE));
        int length = names.stream()
                .filter(name -> smallest.stringWidth(name) > maxLabelWidth())
                .mapToInt(name -> (int) (0.95 * name.length() * maxLabelWidth() / smallest.stringWidth(name)))
                .min()
                .orElse(Integer.MAX_VALUE);
        return names.stream().map(ShortLabels.fitting(names, length)::get).toList();
    }

    /** Writes a name with a share of it to the left of x: 0, 0.5 or 1. A long one gets smaller letters. */
    void label(String name, double x, double y, double share) {
        float fitting = LABEL_FONT.getSize2D() * maxLabelWidth() / Math.max(maxLabelWidth(), widthOf(name, LABEL_FONT));
        Font font = LABEL_FONT.deriveFont((float) Math.floor(Math.max(SMALLEST_LABEL_SIZE, fitting)));
        write(name, font, x - share * widthOf(name, font), y);
    }

    /** Writes a name that starts at x, on a white ground. */
    void labelOverLines(String name, double x, double y) {
        graphics.setColor(Color.WHITE);
        graphics.fill(new Rectangle2D.Double(x - 2, y - 9, widthOf(List.of(name)) + 4, 18));
        label(name, x, y, 0);
    }

    /** Writes a title upwards, centred on x and y. */
    void titleBeside(String title, Font font, double x, double y) {
        AffineTransform level = graphics.getTransform();
        graphics.rotate(-Math.PI / 2);
        write(title, font, -y - widthOf(title, font) / 2.0, x);
        graphics.setTransform(level);
    }

    /** Writes text that starts at x and is centred on y. */
    void write(String text, Font font, double x, double y) {
        graphics.setFont(font);
        graphics.setColor(INK);
        // XML has no place for these characters, and a name may hold anything.
        graphics.drawString(text.replaceAll("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]", " "), (float) x, (float)
                (y + font.getSize2D() * 0.36));
    }
}
