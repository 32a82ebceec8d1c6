package hashbench.report.export;

import hashbench.compare.Change;
import hashbench.compare.Comparison;
import hashbench.result.Metric;
import hashbench.result.Sample;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code verdicts.csv} of a comparison. */
public final class VerdictFile {
    private static final List<String> HEADING = List.of(
            "id",
            "verdict",
            "time-ratio",
            "low",
            "high",
            "metric",
            "old",
            "new",
            "old-allocation",
            "new-allocation",
            "forks-needed",
            "note");

    private VerdictFile() {}

    public static List<List<String>> of(Comparison comparison) {
        return Stream.concat(Stream.of(HEADING), comparison.changes().stream().map(VerdictFile::row))
                .toList();
    }

    private static List<String> row(Change change) {
        Metric metric = change.before().or(change::after).map(Sample::metric).orElse(Metric.TIME);
        // No commas, so that `cut -d,` works on it.
        String id = change.cell().values().entrySet().stream()
                .map(axis -> axis.getKey() + "=" + axis.getValue())
                .collect(Collectors.joining(" "));
        List<String> row = new ArrayList<>(List.of(id, change.verdict().id()));
        row.addAll(change.timeRatio().map(Csv::fields).orElse(List.of("", "", "")));
        row.addAll(List.of(
                metric.id(),
                mean(change.before(), metric),
                mean(change.after(), metric),
                mean(change.before(), Metric.ALLOCATION),
                mean(change.after(), Metric.ALLOCATION),
                change.forksNeeded().isPresent()
                        ? Integer.toString(change.forksNeeded().getAsInt())
                        : "",
                change.note()));
        return row;
    }

    private static String mean(Optional<Sample> side, Metric metric) {
        return side.flatMap(measured -> measured.estimate(metric))
                .map(mean -> Csv.number(mean.value()))
                .orElse("");
    }
}
