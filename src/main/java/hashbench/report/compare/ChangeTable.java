package hashbench.report.compare;

import hashbench.compare.Change;
import hashbench.compare.Comparison;
import hashbench.report.document.Numbers;
import hashbench.report.document.ShortLabels;
import hashbench.report.document.Table;
import hashbench.report.grid.ApproachText;
import hashbench.report.grid.CellText;
import hashbench.report.grid.Labels;
import hashbench.result.Axis;
import hashbench.result.JmhRow;
import hashbench.result.Key;
import hashbench.result.Sample;
import hashbench.result.benchmark.Reason;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** How the cells of a comparison read, whether they are our own or rows of JMH files. */
final class ChangeTable {
    static final String ARROW = " → ";

    private final Labels labels;
    private final Map<String, String> names;

    ChangeTable(Comparison comparison) {
        List<Key> cells = comparison.changes().stream().map(Change::cell).toList();
        labels = new Labels(comparison.results().runs(), cells, Axis.varyingIn(cells));
        names = ShortLabels.fitting(cells.stream().map(labels::of).toList(), ComparisonReport.MAX_TEXT_LENGTH);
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
        return change.sides().stream()
                .flatMap(sample -> sample.approach().stream())
                .filter(approach -> approach.reason() != Reason.OTHER_SIDE)
                .map(ApproachText::of)
                .distinct()
                .collect(Collectors.joining("; "));
    }

    String name(Change change) {
        String whole = labels.of(change.cell());
        return names.getOrDefault(whole, whole);
    }

    /** With its side, and without its parameters. */
    String benchmark(Sample sample) {
        return labels.of(sample.cell().only(List.of(JmhRow.BENCHMARK, Axis.OLD_OR_NEW)));
    }

    private static String figure(Sample side) {
        return CellText.figure(side) + CellText.star(side);
    }

    /** As in {@code about 0 → 24.0 MB}; a single amount if it reads the same on both sides. */
    static String allocation(Change change) {
        List<String> amounts =
                change.sides().stream().map(CellText::allocation).distinct().toList();
        return amounts.size() == 1
                ? amounts.get(0)
                : amounts.stream()
                        .map(amount -> amount.isEmpty() ? CellText.UNAVAILABLE : amount)
                        .collect(Collectors.joining(ARROW));
    }

    static List<Sample> samples(List<Change> changes) {
        return changes.stream().flatMap(change -> change.sides().stream()).toList();
    }
}
