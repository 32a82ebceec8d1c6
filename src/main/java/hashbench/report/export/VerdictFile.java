package hashbench.report.export;

import hashbench.compare.Change;
import hashbench.compare.Comparison;
import hashbench.report.document.Table;
import hashbench.result.Metric;
import hashbench.result.Sample;
import hashbench.stats.Estimate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** {@code verdicts.csv} of a comparison. */
public final class VerdictFile {
    private VerdictFile() {}

    public static List<List<String>> of(Comparison comparison) {
        Table.Builder<Change> table = Table.over(comparison.changes())
                .text("id", VerdictFile::id)
                .text("verdict", change -> change.verdict().id());
        return Csv.estimates(table, "time-ratio", Change::timeRatio)
                .text("metric", change -> metric(change).id())
                .text("old", change -> mean(change.before(), metric(change)))
                .text("new", change -> mean(change.after(), metric(change)))
                .text("old-allocation", change -> mean(change.before(), Metric.ALLOCATION))
                .text("new-allocation", change -> mean(change.after(), Metric.ALLOCATION))
                .text(
                        "forks-needed",
                        change -> change.forksNeeded().isPresent()
                                ? Integer.toString(change.forksNeeded().getAsInt())
                                : "")
                .text("note", Change::note)
                .lines();
    }

    /** No commas, so that {@code cut -d,} works on it. */
    private static String id(Change change) {
        return change.cell().values().entrySet().stream().map(Object::toString).collect(Collectors.joining(" "));
    }

    private static Metric metric(Change change) {
        return change.before().or(change::after).map(Sample::metric).orElse(Metric.TIME);
    }

    private static String mean(Optional<Sample> side, Metric metric) {
        return Csv.number(side.flatMap(measured -> measured.estimate(metric)).map(Estimate::value));
    }
}
