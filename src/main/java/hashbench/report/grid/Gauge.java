package hashbench.report.grid;

import hashbench.report.document.Numbers;
import hashbench.report.document.Unit;
import hashbench.result.JmhUnit;
import hashbench.result.Metric;
import hashbench.result.Sample;
import hashbench.stats.Estimate;
import hashbench.stats.Series;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.math3.stat.StatUtils;

/**
 * The figure that a grid shows of each cell.
 *
 * @param label with the unit
 * @param figure in that unit. Its own still says what kind of figure it is
 */
public record Gauge(
        String label, Function<Sample, Optional<Series>> figure, Function<Sample, List<Reference>> published) {
    /** A figure from a paper, to stand beside ours. */
    public record Reference(String source, double value) {}

    /** {@code factor} turns the metric into the unit of the label. */
    public static Gauge of(String label, Metric metric, double factor) {
        return new Gauge(
                label,
                cell -> cell.series(metric).map(series -> series.times(factor, metric.unit())),
                cell -> List.of());
    }

    /** For benchmarks of one mode: in their author's unit, if all have the same and its numbers can be read on an axis. */
    public static Gauge ofBenchmarks(List<Sample> samples) {
        List<Series> scores =
                samples.stream().flatMap(sample -> sample.score().stream()).toList();
        List<String> units = scores.stream().map(Series::unit).distinct().toList();
        double largest =
                scores.stream().mapToDouble(score -> score.mean().value()).max().orElse(0);
        Optional<JmhUnit> own = units.size() == 1 ? JmhUnit.of(units.get(0)) : Optional.empty();
        if (own.isPresent() && own.get().metric() == Metric.RATE) {
            boolean millions = largest >= 1e7;
            return of(
                    (millions ? "Million " : "") + units.get(0) + " (more is faster)",
                    Metric.RATE,
                    (millions ? 1e-6 : 1) / own.get().factor());
        }
        if (own.isPresent() && largest >= 0.01 && largest < 1e7) {
            return of(
                    units.get(0) + " (less is faster)",
                    Metric.TIME,
                    1 / own.get().factor());
        }
        // Rates come in thousands or millions where that keeps the ticks short. The units of time have the same steps.
        Metric metric = samples.get(0).metric();
        Unit unit = Unit.ofTime(StatUtils.percentile(
                samples.stream().mapToDouble(sample -> sample.mean(metric)).toArray(), 50));
        String multiple =
                List.of("", "Thousand ", "Million ", "Billion ").get((int) Math.round(-Math.log10(unit.factor()) / 3));
        return of(
                metric == Metric.TIME ? unit.symbol() + "/op (less is faster)" : multiple + "ops/s (more is faster)",
                metric,
                unit.factor());
    }

    Optional<Estimate> estimate(Sample cell) {
        return figure.apply(cell).map(Series::mean);
    }

    /** How it reads in a table. */
    public String entry(Sample cell) {
        return figure.apply(cell).map(series -> entry(cell, series)).orElse(CellText.UNAVAILABLE);
    }

    private static String entry(Sample cell, Series series) {
        if (series.unit().equals(Metric.ALLOCATION.unit())) {
            return CellText.allocation(cell);
        }
        if (cell.tally().isPresent()) {
            return Numbers.fine(series.mean().value());
        }
        return (series.unit().equals(Metric.THROUGHPUT.unit())
                        ? CellText.throughput(cell)
                        : Numbers.withMargin(series.mean()))
                + CellText.star(cell);
    }
}
