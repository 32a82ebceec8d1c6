package hashbench.report.grid;

import hashbench.result.Basis;
import hashbench.result.Estimate;
import hashbench.result.Measured;
import hashbench.result.Metric;
import hashbench.result.Sample;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A metric of our own samples or of JMH's rows. {@code factor} turns it into the unit of the label. */
public record MetricGauge<T extends Measured>(String label, Metric metric, double factor) implements Gauge<T> {
    @Override
    public Optional<Estimate> estimate(T cell) {
        return cell.estimate(metric).map(estimate -> estimate.times(factor));
    }

    @Override
    public List<Double> forks(T cell) {
        return cell.basis() == Basis.FORKS
                ? Arrays.stream(cell.values(metric))
                        .mapToObj(value -> value * factor)
                        .toList()
                : List.of();
    }

    @Override
    public String entry(T cell) {
        if (cell instanceof Sample sample) {
            return (metric == Metric.THROUGHPUT ? CellText.throughput(sample) : Gauge.super.entry(cell))
                    + CellText.star(sample);
        }
        return Gauge.super.entry(cell);
    }
}
