package hashbench.report.chart;

import hashbench.report.document.Chart;
import hashbench.report.document.Chart.Line;
import hashbench.report.document.Chart.Point;
import hashbench.report.document.Numbers;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** Draws lines, each named at its end, so that nobody has to match colours with a legend. */
record LinePainter(Chart.Lines chart) implements Canvas.Painter {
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

    @Override
    public int height(Shape shape) {
        return plotHeight(shape) + (shape.isNarrow() ? chart.lines().size() * LABEL_HEIGHT + Canvas.MARGIN : 0);
    }

    private static int plotHeight(Shape shape) {
        return shape.isNarrow() ? 400 : 470;
    }

    @Override
    public void paint(Canvas canvas) {
        List<Line> lines = chart.lines().stream()
                .map(this::drawable)
                .filter(line -> !line.points().isEmpty())
                .toList();
        List<Point> points =
                lines.stream().flatMap(line -> line.points().stream()).toList();
        // A step may come before the middle of the first turn.
        DoubleStream beforeMarks =
                chart.marks().stream().mapToDouble(mark -> 0.7 * mark.x()).filter(place -> place > 0);
        Scale x = Scale.across(
                DoubleStream.concat(points.stream().mapToDouble(Point::x), beforeMarks)
                        .toArray(),
                chart.x().logarithmic());
        Scale tight = Scale.around(
                points.stream().flatMapToDouble(LinePainter::reach).toArray(),
                chart.y().logarithmic());
        Scale y = chart.marks().isEmpty() ? tight : tight.withHeadroom();
        Plot plot = new Plot(canvas, x, y, 8);
        y.ticks().forEach(tick -> plot.stroke(x.min(), tick, x.max(), tick, Plot.GRID, 1));
        if (x.min() < 0) {
            plot.stroke(0, y.min(), 0, y.max(), Color.GRAY, 1);
        }
        chart.marks().forEach(mark -> plot.stroke(mark.x(), y.min(), mark.x(), y.max(), Color.GRAY, 1));
        lines.forEach(line -> add(plot, line));

        int left = TITLE_WIDTH
                + canvas.widthOf(y.ticks().stream().map(Numbers::tick).toList());
        plot.paint(
                left,
                Canvas.MARGIN
                        + (canvas.shape().isNarrow()
                                ? 0
                                : canvas.widthOf(lines.stream().map(Line::label).toList()) + KEY_WIDTH),
                plotHeight(canvas.shape()));
        List<Double> ticks = chart.x().ticks().stream().filter(x::contains).toList();
        plot.labelX(
                chart.x().ticks().isEmpty() ? x.ticks() : ticks,
                chart.x().format(),
                chart.x().label());
        y.ticks().forEach(tick -> canvas.label(Numbers.tick(tick), plot.screenX(x.min()) - 8, plot.screenY(tick), 1));
        canvas.titleBeside(
                y.title(chart.y().label()),
                Canvas.LABEL_FONT,
                TITLE_WIDTH / 2.0 - left,
                plot.chart().getScreenYFromChart(0.5));
        labelLines(plot, lines);
        labelMarks(plot);
    }

    /** Each name stands to the right of its mark, in the highest row that has room for it. */
    private void labelMarks(Plot plot) {
        Canvas canvas = plot.canvas();
        List<Double> rowEnds = new ArrayList<>();
        for (Chart.Mark mark : chart.marks()) {
            int width = canvas.widthOf(mark.label(), Canvas.LABEL_FONT);
            double left = Math.min(
                    plot.screenX(mark.x()) + 5, canvas.middle() + canvas.shape().width() / 2.0 - width - 4);
            int row = (int) rowEnds.stream().takeWhile(end -> end > left).count();
            if (row == rowEnds.size()) {
                rowEnds.add(0.0);
            }
            rowEnds.set(row, left + width + 10);
            double level = plot.screenY(plot.y().max()) + (row + 0.5) * LABEL_HEIGHT;
            canvas.labelOverLines(mark.label(), left, level);
        }
    }

    /** The values that the axis must hold: with the ends of the interval, unless two forks have made that huge. */
    private static DoubleStream reach(Point point) {
        double value = point.y().value();
        return point.y()
                .interval()
                .map(range ->
                        DoubleStream.of(value, Math.max(range.low(), value / 3), Math.min(range.high(), value * 3)))
                .orElse(DoubleStream.of(value));
    }

    /** A logarithmic axis has no place for 0. */
    private Line drawable(Line line) {
        List<Point> points = line.points().stream()
                .filter(point -> (!chart.x().logarithmic() || point.x() > 0)
                        && (!chart.y().logarithmic() || point.y().value() > 0))
                .toList();
        return new Line(line.label(), line.colour(), line.variant(), points);
    }

    private void add(Plot plot, Line line) {
        Color colour = Palette.colour(line.colour());
        for (Point point : line.points()) {
            point.y()
                    .interval()
                    .ifPresent(range -> plot.stroke(point.x(), range.low(), point.x(), range.high(), colour, 1.3f));
        }
        List<Double> ys = line.points().stream().map(point -> point.y().value()).toList();
        XYSeries series = plot.add(line.points().stream().map(Point::x).toList(), ys, colour, dashes(line));
        if (line.colour() != Chart.GUIDE && ys.size() <= (chart.x().ticks().isEmpty() ? 1 : MAX_MARKED_POINTS)) {
            series.setMarker(MARKERS.get(line.variant() % MARKERS.size()));
        }
    }

    private static BasicStroke dashes(Line line) {
        float[] dashes = DASHES.get(line.variant() % DASHES.size());
        return new BasicStroke(2.2f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0);
    }

    /** Each name stands level with its line's end, moved just enough not to cover another. On a phone they stand below, in that order. */
    private static void labelLines(Plot plot, List<Line> lines) {
        ToDoubleFunction<Line> end = line ->
                plot.screenY(line.points().get(line.points().size() - 1).y().value());
        List<Line> fromTop =
                lines.stream().sorted(Comparator.comparingDouble(end)).toList();
        Canvas canvas = plot.canvas();
        List<String> names = canvas.shortened(fromTop.stream().map(Line::label).toList());
        boolean below = canvas.shape().isNarrow();
        double left = below
                ? canvas.middle() - canvas.shape().width() / 2.0 + 4
                : plot.screenX(plot.x().max()) + 16;
        double taken = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < fromTop.size(); i++) {
            Line line = fromTop.get(i);
            double lowest = plot.screenY(plot.y().min()) - (fromTop.size() - 1 - i) * LABEL_HEIGHT;
            taken = below
                    ? plotHeight(canvas.shape()) + (i + 1) * LABEL_HEIGHT
                    : Math.min(Math.max(end.applyAsDouble(line), taken + LABEL_HEIGHT), lowest);
            canvas.graphics().setColor(Palette.colour(line.colour()));
            canvas.graphics().setStroke(dashes(line));
            canvas.graphics().draw(new Line2D.Double(left, taken, left + KEY_WIDTH - 8, taken));
            canvas.label(names.get(i), left + KEY_WIDTH, taken, 0);
        }
    }
}
