package hashbench.report.chart;

import hashbench.report.document.Chart;
import hashbench.report.document.Chart.DotRow;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;

/** Draws ratios as dots, with a line at 1 and no bar: a bar would be an average. */
final class DotPainter {
    private static final double ROW_SHARE = 0.5;

    private DotPainter() {}

    static byte[] paint(Chart.Dots chart, Surface.Maker maker) throws IOException {
        double highest =
                chart.rows().stream().flatMap(row -> row.values().stream()).reduce(1.0, Math::max);
        RowPlot plot = new RowPlot(
                chart,
                chart.valueLabel(),
                chart.rows().stream().map(DotRow::label).toList(),
                Scale.upTo(1.05 * highest),
                maker);
        plot.guide(1);
        for (int row = 0; row < chart.rows().size(); row++) {
            List<Double> values = chart.rows().get(row).values();
            double top = -row + ROW_SHARE / 2;
            // Spread over the row's height, so that equal values do not hide each other.
            List<Double> heights = IntStream.range(0, values.size())
                    .mapToObj(i -> top - ROW_SHARE * (i + 0.5) / values.size())
                    .toList();
            plot.dots(values, heights, Palette.colour(chart.rows().get(row).colour()));
        }
        plot.paint();
        return plot.finish();
    }
}
