package hashbench.report.study;

import hashbench.report.document.Numbers;
import hashbench.report.document.Unit;
import hashbench.report.grid.Gauge;
import hashbench.report.grid.Gauge.Reference;
import hashbench.result.Sample;
import hashbench.study.Attempt;
import hashbench.study.Published;
import hashbench.study.Quantity;
import hashbench.support.Words;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;

/** One quantity of an exhibit, in the unit that suits its cells, with what the paper printed for each. */
record StudyGauge(Attempt attempt, Quantity quantity, Unit unit) {
    static StudyGauge of(Attempt attempt, Quantity quantity, List<Sample> cells) {
        double[] values = cells.stream()
                .flatMap(cell -> quantity.of(cell).stream())
                .flatMapToDouble(series -> Arrays.stream(series.numbers()))
                .toArray();
        return new StudyGauge(
                attempt,
                quantity,
                Unit.fitting(quantity.unit(), values.length == 0 ? 1 : StatUtils.percentile(values, 50)));
    }

    Gauge gauge() {
        return new Gauge(
                Words.capitalised(quantity.words()) + ", " + unit.symbol(),
                cell -> quantity.of(cell).map(series -> series.times(unit.factor(), series.unit())),
                cell -> figures(cell)
                        .map(figure -> new Reference(figure.source(), figure.value() * unit.factor()))
                        .toList());
    }

    /** The mean, and then each value behind it. */
    List<String> repeats(Sample cell) {
        Stream<String> values = quantity.of(cell).stream()
                .flatMap(series ->
                        Arrays.stream(series.numbers()).mapToObj(value -> Numbers.round(value * unit.factor())));
        return Stream.concat(Stream.of(gauge().entry(cell)), values).toList();
    }

    /** The same as the paper printed them, if it did. */
    List<String> publishedRepeats(Sample cell) {
        return figures(cell)
                .limit(1)
                .flatMap(figure -> Stream.concat(Stream.of(figure.value()), figure.repeats().stream()))
                .map(value -> Numbers.round(value * unit.factor()))
                .toList();
    }

    private Stream<Published> figures(Sample cell) {
        return attempt.study().published().stream()
                .filter(figure -> figure.quantity().equals(quantity) && attempt.selects(figure.cells(), cell));
    }
}
