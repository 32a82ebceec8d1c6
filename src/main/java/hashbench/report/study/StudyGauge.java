package hashbench.report.study;

import hashbench.report.document.Numbers;
import hashbench.report.grid.CellText;
import hashbench.report.grid.Gauge;
import hashbench.report.grid.Gauge.Reference;
import hashbench.result.Estimate;
import hashbench.result.Metric;
import hashbench.result.Statistics;
import hashbench.study.Attempt;
import hashbench.study.Observation;
import hashbench.study.Published;
import hashbench.study.Quantity;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;

/** One quantity of an exhibit, in the unit that suits its cells, with what the paper printed for each. */
record StudyGauge(Attempt attempt, Quantity quantity, Unit unit) implements Gauge<Observation> {
    static StudyGauge of(Attempt attempt, Quantity quantity, List<Observation> cells) {
        double[] values = cells.stream()
                .flatMapToDouble(cell -> Arrays.stream(quantity.values(cell)))
                .toArray();
        return new StudyGauge(
                attempt, quantity, Unit.fitting(quantity, values.length == 0 ? 1 : StatUtils.percentile(values, 50)));
    }

    @Override
    public String label() {
        return unit.heading(quantity);
    }

    @Override
    public Optional<Estimate> estimate(Observation cell) {
        return quantity.estimate(cell, Statistics.CONFIDENCE).map(estimate -> estimate.times(unit.factor()));
    }

    @Override
    public List<Double> forks(Observation cell) {
        return cell.sample().isEmpty() ? List.of() : values(cell);
    }

    private List<Double> values(Observation cell) {
        return Arrays.stream(quantity.values(cell))
                .mapToObj(value -> value * unit.factor())
                .toList();
    }

    @Override
    public String entry(Observation cell) {
        if (cell.sample().isPresent() && quantity.id().equals(Metric.ALLOCATION.id())) {
            return CellText.allocation(cell.sample().get());
        }
        return estimate(cell)
                .map(estimate -> cell.sample()
                        .map(sample -> Numbers.withMargin(estimate) + CellText.star(sample))
                        .orElse(Numbers.fine(estimate.value())))
                .orElse(CellText.UNAVAILABLE);
    }

    @Override
    public List<Reference> published(Observation cell) {
        return figures(cell)
                .map(figure -> new Reference(figure.source(), figure.value() * unit.factor()))
                .toList();
    }

    /** The mean, and then each value behind it. */
    List<String> repeats(Observation cell) {
        return Stream.concat(Stream.of(entry(cell)), values(cell).stream().map(Numbers::round))
                .toList();
    }

    /** The same as the paper printed them, if it did. */
    List<String> publishedRepeats(Observation cell) {
        return figures(cell)
                .limit(1)
                .flatMap(figure -> Stream.concat(Stream.of(figure.value()), figure.repeats().stream()))
                .map(value -> Numbers.round(value * unit.factor()))
                .toList();
    }

    private Stream<Published> figures(Observation cell) {
        return attempt.study().published().stream()
                .filter(figure -> figure.quantity().equals(quantity)
                        && figure.cells().matches(cell.planned(), attempt.host().cores()));
    }
}
