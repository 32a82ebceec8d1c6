package hashbench.report.compare;

import hashbench.report.document.Numbers;
import hashbench.report.document.ShortLabels;
import hashbench.report.document.Table;
import hashbench.report.grid.ApproachText;
import hashbench.report.grid.CellText;
import hashbench.report.jmh.JmhLabels;
import hashbench.report.run.Labels;
import hashbench.result.Axis;
import hashbench.result.JmhRow;
import hashbench.result.Key;
import hashbench.result.Measured;
import hashbench.result.Sample;
import hashbench.result.benchmark.Reason;
import hashbench.result.compare.Change;
import hashbench.result.compare.Comparison;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How the cells of a comparison read, whether they are our own or rows of JMH files. */
final class ChangeTable {
    static final String ARROW = " → ";

    private final List<Labels> runLabels;
    private final JmhLabels jmhLabels;
    private final boolean modesVary;
    private final Map<String, String> names;

    ChangeTable(Comparison comparison) {
        List<Key> cells = comparison.changes().stream().map(Change::cell).toList();
        runLabels = comparison.inputs().runs().stream()
                .map(run -> new Labels(run.content(), Axis.varyingIn(cells)))
                .toList();
        jmhLabels = new JmhLabels(cells);
        modesVary = cells.stream().map(cell -> cell.get(JmhRow.MODE)).distinct().count() > 1;
        names = ShortLabels.fitting(cells.stream().map(this::wholeName).toList(), ComparisonReport.MAX_TEXT_LENGTH);
    }

    /** The changes must have both sides. */
    Table of(List<Change> changes) {
        return Table.over(changes)
                .text("Cell", this::name)
                .numbers("Old", change -> figure(change.before().orElseThrow()))
                .numbers("New", change -> figure(change.after().orElseThrow()))
                .numbers(
                        "Time ratio", change -> Numbers.ratio(change.timeRatio().orElseThrow()))
                .numbers("Allocation", ChangeTable::allocation)
                .verdicts(change -> change.verdict().id() + (change.note().isEmpty() ? "" : ": " + change.note()))
                .text("Forks", ChangeTable::approach)
                .build();
    }

    /** Of the side that decided it. */
    private static String approach(Change change) {
        return samples(List.of(change)).stream()
                .flatMap(sample -> sample.approach().stream())
                .filter(approach -> approach.reason() != Reason.OTHER_SIDE)
                .map(ApproachText::of)
                .distinct()
                .collect(Collectors.joining("; "));
    }

    String name(Change change) {
        String whole = wholeName(change.cell());
        return names.getOrDefault(whole, whole);
    }

    /** With its side, and without its parameters. */
    String benchmark(Sample sample) {
        return wholeName(sample.cell().only(List.of(JmhRow.BENCHMARK, Axis.OLD_OR_NEW)));
    }

    private String wholeName(Key cell) {
        return labelsOf(cell)
                .map(labels -> labels.of(cell))
                .orElseGet(() -> jmhLabels.of(cell) + (modesVary ? " (" + cell.get(JmhRow.MODE) + ")" : ""));
    }

    int colour(Change change) {
        return labelsOf(change.cell())
                .map(labels -> labels.algorithm(change.cell()).number())
                .orElse(0);
    }

    private Optional<Labels> labelsOf(Key cell) {
        return runLabels.stream()
                .filter(labels -> labels.knowsAlgorithm(cell))
                .findFirst()
                .or(() -> runLabels.stream().findFirst());
    }

    private static String figure(Measured side) {
        return CellText.figure(side) + (side instanceof Sample sample ? CellText.star(sample) : "");
    }

    /** As in {@code about 0 → 24.0 MB}; a single amount if it reads the same on both sides. */
    static String allocation(Change change) {
        Optional<String> before = change.before().flatMap(CellText::allocationOf);
        Optional<String> after = change.after().flatMap(CellText::allocationOf);
        return before.equals(after)
                ? before.orElse("")
                : before.orElse(CellText.UNAVAILABLE) + ARROW + after.orElse(CellText.UNAVAILABLE);
    }

    static List<Sample> samples(List<Change> changes) {
        return changes.stream()
                .flatMap(change -> Stream.concat(change.before().stream(), change.after().stream()))
                .filter(Sample.class::isInstance)
                .map(Sample.class::cast)
                .toList();
    }
}
