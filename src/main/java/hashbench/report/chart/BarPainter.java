package hashbench.report.chart;

import hashbench.report.document.Chart;
import hashbench.report.document.Chart.Bar;
import hashbench.report.document.Numbers;
import hashbench.stats.Estimate.Interval;
import java.awt.Color;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Draws bars as thick lines of an XY plot, because XChart's own horizontal bars take neither intervals nor points. */
final class BarPainter {
    /** Two forks can give an interval many times the mean. It is cut off rather than allowed to squash the bars. */
    private static final double MAX_OVERSHOOT = 1.3;

    /** A bar that is a smaller share of the axis could hardly be seen, so the axis is then logarithmic. */
    private static final double SHORTEST_BAR = 0.02;

    private BarPainter() {}

    static byte[] paint(Chart.Bars chart, Surface.Maker maker) throws IOException {
        List<Bar> bars = chart.bars();
        double highest = Stream.concat(bars.stream().map(BarPainter::highestValue), chart.guides().stream())
                .reduce(0.0, Math::max);
        double furthest = bars.stream().map(BarPainter::end).reduce(highest, Math::max);
        double limit = 1.02 * Math.min(furthest, MAX_OVERSHOOT * highest);
        double lowest = bars.stream()
                .map(bar -> bar.estimate().value())
                .filter(value -> value > 0)
                .reduce(limit, Math::min);
        Scale scale = lowest < SHORTEST_BAR * limit
                ? new Scale(Math.pow(10, Math.floor(Math.log10(lowest / 2))), limit, true)
                : Scale.upTo(limit);
        RowPlot plot = new RowPlot(
                chart, chart.valueLabel(), bars.stream().map(Bar::label).toList(), scale, maker);
        for (int row = 0; row < bars.size(); row++) {
            add(plot, bars.get(row), -row, limit);
        }
        chart.guides().forEach(plot::guide);
        plot.paint();
        for (int row = 0; row < bars.size(); row++) {
            Bar bar = bars.get(row);
            double end = chart.guides().stream().reduce(end(bar), Math::max);
            plot.annotate(
                    row, Math.min(end, limit), Numbers.round(bar.estimate().value()));
        }
        return plot.finish();
    }

    private static double highestValue(Bar bar) {
        return bar.forks().stream().reduce(bar.estimate().value(), Math::max);
    }

    private static double end(Bar bar) {
        return Math.max(
                highestValue(bar), bar.estimate().interval().map(Interval::high).orElse(0.0));
    }

    private static void add(RowPlot plot, Bar bar, double y, double limit) {
        double aside = bar.forks().isEmpty() ? 0 : 0.12;
        plot.stroke(0, bar.estimate().value(), y, Palette.colour(bar.colour()), plot.rowHeight() * 0.66f);
        bar.estimate()
                .interval()
                .ifPresent(
                        range -> plot.stroke(range.low(), Math.min(range.high(), limit), y + aside, Color.BLACK, 2.5f));
        plot.dots(bar.forks(), Collections.nCopies(bar.forks().size(), y - aside), Color.BLACK);
    }
}
