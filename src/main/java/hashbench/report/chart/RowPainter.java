package hashbench.report.chart;

import hashbench.report.document.Chart;
import hashbench.report.document.Chart.Bar;
import hashbench.report.document.Chart.DotRow;
import hashbench.report.document.Numbers;
import hashbench.stats.Estimate.Interval;
import java.awt.BasicStroke;
import java.awt.Color;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** Draws a named row for each item, with bars or dots from left to right. Row r lies at y = -r. */
record RowPainter(Chart chart, List<String> labels, String valueLabel) implements Canvas.Painter {
    private static final int VALUE_WIDTH = 96;

    /** Two forks can give an interval many times the mean. Rather than squash the bars, it is cut off, and its end is written out. */
    private static final double MAX_OVERSHOOT = 2;

    /** Of a row. On a phone the upper part is its name's. */
    private static final double NAME_SHARE = 0.42;

    /** A bar that is a smaller share of the axis could hardly be seen, so the axis is then logarithmic. */
    private static final double SHORTEST_BAR = 0.02;

    @Override
    public int height(Shape shape) {
        return labels.size() * rowHeight(shape) + Plot.FRAME_HEIGHT;
    }

    private int rowHeight(Shape shape) {
        return labels.size() <= 8 || shape.isNarrow() ? 54 : 32;
    }

    @Override
    public void paint(Canvas canvas) {
        if (chart instanceof Chart.Bars bars) {
            paintBars(canvas, bars.bars(), bars.guides());
        } else {
            paintDots(canvas, ((Chart.Dots) chart).rows());
        }
    }

    /** As thick lines, because XChart's own horizontal bars take neither intervals nor points. */
    private void paintBars(Canvas canvas, List<Bar> bars, List<Double> guides) {
        double highest = Stream.concat(bars.stream().map(RowPainter::highestValue), guides.stream())
                .reduce(0.0, Math::max);
        double furthest = bars.stream().map(RowPainter::end).reduce(highest, Math::max);
        double limit = 1.02 * Math.min(furthest, MAX_OVERSHOOT * highest);
        double lowest = bars.stream()
                .map(bar -> bar.estimate().value())
                .filter(value -> value > 0)
                .reduce(limit, Math::min);
        Scale scale = lowest < SHORTEST_BAR * limit
                ? new Scale(Math.pow(10, Math.floor(Math.log10(lowest / 2))), limit, true)
                : Scale.upTo(limit);
        Plot plot = plot(canvas, scale, 6);
        for (int row = 0; row < bars.size(); row++) {
            Bar bar = bars.get(row);
            double aside = bar.forks().isEmpty() ? 0 : 0.12 * room(canvas);
            double middle = middle(canvas, row);
            double y = middle + aside;
            plot.stroke(0, middle, bar.estimate().value(), middle, Palette.colour(bar.colour()), (float)
                    (rowHeight(canvas.shape()) * 0.66 * room(canvas)));
            bar.estimate()
                    .interval()
                    .ifPresent(range -> plot.stroke(range.low(), y, range.high(), y, Color.BLACK, 2.5f));
            dots(plot, bar.forks(), Collections.nCopies(bar.forks().size(), middle - aside), Color.BLACK);
        }
        finish(plot, guides);
        for (int row = 0; row < bars.size(); row++) {
            double end = guides.stream().reduce(end(bars.get(row)), Math::max);
            boolean cut = end(bars.get(row)) > limit;
            double level = plot.screenY(middle(canvas, row));
            canvas.label(
                    Numbers.round(bars.get(row).estimate().value()), plot.screenX(end) + 12, level - (cut ? 7 : 0), 0);
            if (cut) {
                canvas.write(
                        "up to " + Numbers.round(end(bars.get(row))),
                        Canvas.LABEL_FONT.deriveFont(12f),
                        plot.screenX(end) + 12,
                        level + 8);
            }
        }
    }

    /** The share of a row that is not its name's. */
    private static double room(Canvas canvas) {
        return canvas.shape().isNarrow() ? 1 - NAME_SHARE : 1;
    }

    private static double middle(Canvas canvas, int row) {
        return -row - (1 - room(canvas)) / 2;
    }

    private static double highestValue(Bar bar) {
        return bar.forks().stream().reduce(bar.estimate().value(), Math::max);
    }

    private static double end(Bar bar) {
        return Math.max(
                highestValue(bar), bar.estimate().interval().map(Interval::high).orElse(0.0));
    }

    /** With a line at 1 and no bar: a bar would be an average. */
    private void paintDots(Canvas canvas, List<DotRow> rows) {
        double highest = rows.stream().flatMap(row -> row.values().stream()).reduce(1.0, Math::max);
        double lowest = rows.stream().flatMap(row -> row.values().stream()).reduce(highest, Math::min);
        // One wild prediction should not push all the others to the edge.
        Plot plot = plot(
                canvas,
                lowest > 0 && lowest < 2 * SHORTEST_BAR * highest
                        ? new Scale(lowest / 1.5, 1.2 * highest, true)
                        : Scale.upTo(1.05 * highest),
                11);
        for (int row = 0; row < rows.size(); row++) {
            List<Double> values = rows.get(row).values();
            double top = middle(canvas, row) + 0.25 * room(canvas);
            // Spread over half of the row's height, so that equal values do not hide each other.
            List<Double> heights = IntStream.range(0, values.size())
                    .mapToObj(i -> top - 0.5 * room(canvas) * (i + 0.5) / values.size())
                    .toList();
            dots(plot, values, heights, Palette.colour(rows.get(row).colour()));
        }
        finish(plot, plot.x().contains(1) ? List.of(1.0) : List.of());
    }

    private static void dots(Plot plot, List<Double> xs, List<Double> ys, Color colour) {
        if (!xs.isEmpty()) {
            Color pale = new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), 170);
            plot.add(xs, ys, pale, new BasicStroke())
                    .setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.Scatter)
                    .setMarker(SeriesMarkers.CIRCLE);
        }
    }

    private Plot plot(Canvas canvas, Scale x, int markerSize) {
        Plot plot = new Plot(canvas, x, new Scale(0.5 - labels.size(), 0.5, false), markerSize);
        x.ticks()
                .forEach(
                        tick -> plot.stroke(tick, plot.y().min(), tick, plot.y().max(), Plot.GRID, 1));
        return plot;
    }

    private void finish(Plot plot, List<Double> guides) {
        guides.forEach(x -> plot.stroke(x, plot.y().min(), x, plot.y().max(), Color.DARK_GRAY, 1));
        Canvas canvas = plot.canvas();
        boolean narrow = canvas.shape().isNarrow();
        plot.paint(
                narrow ? 0 : canvas.widthOf(labels) + Canvas.MARGIN,
                narrow ? VALUE_WIDTH * 3 / 4 : VALUE_WIDTH,
                height(canvas.shape()));
        plot.labelX(plot.x().ticks(), Numbers::tick, valueLabel);
        List<String> names = plot.canvas().shortened(labels);
        for (int row = 0; row < names.size(); row++) {
            if (narrow) {
                canvas.labelOverLines(names.get(row), Canvas.MARGIN, plot.screenY(-row + 0.5 - NAME_SHARE / 2));
            } else {
                canvas.label(names.get(row), 0, plot.screenY(-row), 1);
            }
        }
    }
}
