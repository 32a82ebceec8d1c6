package hashbench.report.chart;

import hashbench.report.document.Chart;
import hashbench.report.document.Chart.Line;
import hashbench.report.document.Chart.Point;
import hashbench.report.document.Numbers;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.geom.Line2D;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;

/**
 * Draws lines, each named at its end, so that nobody has to match colours with a legend.
 */
final class LinePainter {
    private static final int HEIGHT = 470;
    private static final int LABEL_HEIGHT = 21;
    private static final int KEY_WIDTH = 34;
    private static final int TITLE_WIDTH = 36;
    private static final int MAX_MARKED_POINTS = 32;
    private static final List<Marker> MARKERS = List.of(
            SeriesMarkers.CIRCLE,
            SeriesMarkers.SQUARE,
            SeriesMarkers.TRIANGLE_UP,
            SeriesMarkers.DIAMOND,
            SeriesMarkers.TRIANGLE_DOWN);
    private static final List<float[]> DASHES =
            List.of(new float[] {1, 0}, new float[] {9, 5}, new float[] {2, 4}, new float[] {12, 4, 2, 4});

    private final Chart.Lines chart;
    private final List<Line> lines;
    private final Scale x;
    private final Scale y;
    private final Canvas canvas;
    private final XYChart plot = Canvas.plot();

    private LinePainter(Chart.Lines chart, Surface.Maker maker) throws IOException {
        this.chart = chart;
        this.lines = chart.lines().stream()
                .map(this::drawable)
                .filter(line -> !line.points().isEmpty())
                .toList();
        this.x = Scale.across(values(Point::x), chart.x().logarithmic());
        this.y = Scale.around(values(point -> point.y().value()), chart.y().logarithmic());
        this.canvas = new Canvas(chart, HEIGHT, maker);
    }

    static byte[] paint(Chart.Lines chart, Surface.Maker maker) throws IOException {
        return new LinePainter(chart, maker).paint();
    }

    /** A logarithmic axis has no place for 0. */
    private Line drawable(Line line) {
        List<Point> points = line.points().stream()
                .filter(point -> (!chart.x().logarithmic() || point.x() > 0)
                        && (!chart.y().logarithmic() || point.y().value() > 0))
                .toList();
        return new Line(line.label(), line.colour(), line.variant(), points);
    }

    private double[] values(ToDoubleFunction<Point> part) {
        return lines.stream()
                .flatMap(line -> line.points().stream())
                .mapToDouble(part)
                .toArray();
    }

    private byte[] paint() throws IOException {
        style();
        List<Double> xTicks = chart.x().ticks().isEmpty()
                ? x.ticks()
                : chart.x().ticks().stream().filter(x::contains).toList();
        y.ticks().forEach(tick -> stroke(x.min(), tick, x.max(), tick, Canvas.GRID, 1));
        if (x.min() < 0) {
            stroke(0, y.min(), 0, y.max(), Color.GRAY, 1);
        }
        lines.forEach(this::add);
        int labelWidth = Math.min(
                Canvas.MAX_LABEL_WIDTH,
                lines.stream()
                        .mapToInt(line -> canvas.widthOf(line.label()))
                        .max()
                        .orElse(0));
        int left = TITLE_WIDTH
                + y.ticks().stream()
                        .mapToInt(tick -> canvas.widthOf(Numbers.tick(tick)))
                        .max()
                        .orElse(0);
        canvas.paint(plot, left, labelWidth + KEY_WIDTH + Canvas.MARGIN);
        canvas.titleBelow(x.title(chart.x().label()), plot.getScreenXFromChart(0.5));
        canvas.titleBeside(
                y.title(chart.y().label()), Canvas.LABEL_FONT, TITLE_WIDTH / 2.0 - left, plot.getScreenYFromChart(0.5));
        labelTicks(xTicks);
        labelLines();
        return canvas.finish();
    }

    /** Both of XChart's axes run from 0 to 1, and {@link Scale} says where on them a value is. */
    private void style() {
        XYStyler style = plot.getStyler();

        style.setYAxisMin(0.0);
        style.setYAxisMax(1.0);

        style.setPlotContentSize(0.96);

        style.setMarkerSize(8);
    }

    private void add(Line line) {
        Color colour = Palette.colour(line.colour());
        for (Point point : line.points()) {
            point.y()
                    .interval()
                    .ifPresent(range -> stroke(point.x(), range.low(), point.x(), range.high(), colour, 1.3f));
        }
        XYSeries series = series(
                line.points().stream().mapToDouble(point -> x.place(point.x())).toArray(),
                line.points().stream()
                        .mapToDouble(point -> y.place(point.y().value()))
                        .toArray());
        boolean marked = line.colour() != Chart.GUIDE
                && line.points().size() <= (chart.x().ticks().isEmpty() ? 1 : MAX_MARKED_POINTS);
        series.setMarker(marked ? MARKERS.get(line.variant() % MARKERS.size()) : SeriesMarkers.NONE);
        series.setMarkerColor(colour);
        series.setLineColor(colour);
        series.setLineStyle(dashes(line));
    }

    private static BasicStroke dashes(Line line) {
        return new BasicStroke(
                2.2f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, DASHES.get(line.variant() % DASHES.size()), 0);
    }

    private void stroke(double x1, double y1, double x2, double y2, Color colour, float width) {
        XYSeries series = series(new double[] {x.place(x1), x.place(x2)}, new double[] {y.place(y1), y.place(y2)});
        series.setMarker(SeriesMarkers.NONE);
        series.setLineColor(colour);
        series.setLineStyle(new BasicStroke(width));
    }

    private XYSeries series(double[] xs, double[] ys) {
        return plot.addSeries("series " + plot.getSeriesCollection().size(), xs, ys);
    }

    private void labelTicks(List<Double> xTicks) {
        for (double tick : y.ticks()) {
            String label = Numbers.tick(tick);
            canvas.write(
                    label,
                    Canvas.LABEL_FONT,
                    Canvas.INK,
                    plot.getScreenXFromChart(0) - canvas.widthOf(label) - 8,
                    plot.getScreenYFromChart(y.place(tick)));
        }
        canvas.ticks(
                xTicks,
                chart.x().format(),
                tick -> plot.getScreenXFromChart(x.place(tick)),
                plot.getScreenYFromChart(0));
    }

    /** Each name stands level with its line's end, moved just enough not to cover another. */
    private void labelLines() {
        ToDoubleFunction<Line> end = line -> plot.getScreenYFromChart(
                y.place(line.points().get(line.points().size() - 1).y().value()));
        List<Line> fromTop =
                lines.stream().sorted(Comparator.comparingDouble(end)).toList();
        Map<String, String> names =
                canvas.shortened(lines.stream().map(Line::label).toList());
        double left = plot.getScreenXFromChart(1) + 16;
        double taken = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < fromTop.size(); i++) {
            Line line = fromTop.get(i);
            double lowest = plot.getScreenYFromChart(0) - (fromTop.size() - 1 - i) * LABEL_HEIGHT;
            taken = Math.min(Math.max(end.applyAsDouble(line), taken + LABEL_HEIGHT), lowest);
            canvas.graphics().setColor(Palette.colour(line.colour()));
            canvas.graphics().setStroke(dashes(line));
            canvas.graphics().draw(new Line2D.Double(left, taken, left + KEY_WIDTH - 8, taken));
            canvas.label(names.getOrDefault(line.label(), line.label()), left + KEY_WIDTH, taken, false);
        }
    }
}
