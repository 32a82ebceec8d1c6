package hashbench.report;

import hashbench.report.Document.Block;
import hashbench.report.Document.Prominence;
import hashbench.report.Document.Section;
import hashbench.report.Document.Text;
import hashbench.report.Numbers.TimeUnit;
import hashbench.report.Table.Column;
import hashbench.result.Basis;
import hashbench.result.Estimate;
import hashbench.result.JmhFile;
import hashbench.result.JmhRow;
import hashbench.result.Key;
import hashbench.result.Metric;
import hashbench.result.Score;
import hashbench.result.input.Input;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The page for one JMH file. It names no winner, since nothing says that its benchmarks do equal work. */
final class JmhReport {
    private static final int MAX_OPEN_ROWS = 100;

    private final JmhFile file;
    private final JmhLabels labels;
    private final String prefix;

    /** The axes on which all rows agree. They are told once. */
    private final List<String> constant;

    private JmhReport(JmhFile file, String prefix) {
        this.file = file;
        this.labels = new JmhLabels(file.rows().stream().map(JmhRow::cell).toList());
        this.prefix = prefix;
        Key first = file.rows().get(0).cell();
        this.constant = first.values().keySet().stream()
                .filter(axis -> !axis.equals(JmhRow.BENCHMARK))
                .filter(axis -> file.rows().stream()
                        .allMatch(row -> row.cell().get(axis).equals(first.get(axis))))
                .toList();
    }

    /** {@code amongOthers} puts the file's name before each of its titles and findings. */
    static Document of(Input<JmhFile> input, boolean amongOthers, int maxCharts) {
        return new JmhReport(input.content(), amongOthers ? "[" + input.name() + "] " : "")
                .compose(input.name(), maxCharts);
    }

    private Document compose(String name, int maxCharts) {
        List<JmhRow> rows = file.rows();
        long benchmarks = rows.stream()
                .map(row -> row.cell().get(JmhRow.BENCHMARK))
                .distinct()
                .count();
        List<String> findings = new ArrayList<>(List.of(prefix + Labels.count(rows.size(), "result") + " of "
                + Labels.count(benchmarks, "benchmark") + ". " + intervals()));
        JmhGroup.byMode(rows).forEach(mode -> findings.add(prefix + range(mode)));
        file.notes().forEach(note -> findings.add(prefix + Labels.capitalised(note)));

        List<Section> sections = new ArrayList<>();
        List<JmhGroup> groups = JmhGroup.of(rows, labels);
        groups.stream()
                .limit(maxCharts)
                .forEach(group -> sections.add(new Section(prefix + group.title(), Prominence.PAGE, group.blocks())));
        if (groups.size() > maxCharts) {
            findings.add(prefix + "Only the first " + maxCharts + " of " + groups.size()
                    + " groups of results are drawn. The tables have all.");
        }
        if (rows.size() <= MAX_OPEN_ROWS) {
            sections.add(new Section(prefix + "All results", Prominence.ANSWER, listing(rows)));
        } else {
            findings.add(prefix + "Every result is in summary.csv, and at the end of the report.");
            sections.add(new Section(prefix + "All " + rows.size() + " results", Prominence.FOLDED, listing(rows)));
        }
        secondary().ifPresent(sections::add);
        String jvms = file.jvms().isEmpty()
                ? "The file names neither its machine nor its JVM."
                : String.join(", ", file.jvms()) + ". The file does not name its machine.";
        return new Document("JMH results: " + name, jvms, findings, sections);
    }

    private String intervals() {
        Map<Basis, Long> counts =
                file.rows().stream().collect(Collectors.groupingBy(JmhRow::basis, TreeMap::new, Collectors.counting()));
        return counts.entrySet().stream()
                .map(entry -> {
                    String which = counts.size() == 1 ? "" : " (" + Labels.count(entry.getValue(), "result") + ")";
                    return switch (entry.getKey()) {
                        case FORKS -> "Intervals are 95% over forks" + which + ".";
                        case ITERATIONS ->
                            "Without data from two forks, intervals are JMH's own 99.9% over iterations" + which + ".";
                        case NONE -> "The error is unknown" + which + ", so there is no interval.";
                    };
                })
                .collect(Collectors.joining(" "));
    }

    private String range(List<JmhRow> mode) {
        Comparator<JmhRow> byScore =
                Comparator.comparingDouble(row -> row.estimate().value());
        Function<JmhRow, String> point =
                row -> Entries.figure(row) + " (" + labels.of(row.cell().without(constant)) + ")";
        return JmhLabels.mode(mode.get(0).cell())
                + (mode.size() == 1
                        ? " is " + point.apply(mode.get(0))
                        : " runs from " + point.apply(Collections.min(mode, byScore)) + " to "
                                + point.apply(Collections.max(mode, byScore)))
                + ".";
    }

    private List<Block> listing(List<JmhRow> rows) {
        String shared = JmhLabels.parameters(rows.get(0).cell().only(constant));
        Table table = table(rows);
        return shared.isEmpty() ? List.of(table) : List.of(new Text("All with " + shared + "."), table);
    }

    private Table table(List<JmhRow> rows) {
        boolean mixed = rows.stream().map(JmhRow::basis).distinct().count() > 1;
        return new Table(List.of(
                Column.text("Benchmark", rows, row -> labels.benchmark(row.cell())),
                Column.text(
                        "Parameters",
                        rows,
                        row -> JmhLabels.parameters(row.cell().without(constant))),
                Column.text("Mode", rows, row -> row.cell().without(constant).get(JmhRow.MODE)),
                Column.numbers("Mean", rows, Entries::figure),
                Column.numbers(
                        mixed
                                ? "Interval"
                                : switch (rows.get(0).basis()) {
                                    case FORKS -> "95% interval";
                                    case ITERATIONS -> "99.9% interval";
                                    case NONE -> "Interval";
                                },
                        rows,
                        JmhReport::interval),
                Column.text("Kind of interval", rows, row -> mixed ? row.basis().label() : ""),
                Column.numbers(
                        "Allocation", rows, row -> Entries.allocationOf(row).orElse("")),
                Column.numbers("In the file", rows, row -> asInFile(row.score()))));
    }

    private static String interval(JmhRow row) {
        Estimate estimate = row.estimate();
        return Numbers.interval(
                row.metric() == Metric.TIME ? TimeUnit.fitting(estimate.value()).convert(estimate) : estimate);
    }

    private static String asInFile(Score score) {
        Double error = score.error();
        return Numbers.asJmh(score.value()) + (error == null ? "" : " ± " + Numbers.asJmh(error)) + " " + score.unit();
    }

    private Optional<Section> secondary() {
        record Line(JmhRow row, String name, Score score) {}
        List<Line> lines = file.rows().stream()
                .flatMap(row -> row.secondary().entrySet().stream()
                        .map(entry -> new Line(row, entry.getKey(), entry.getValue())))
                .toList();
        Table table = new Table(List.of(
                Column.text(
                        "Benchmark", lines, line -> labels.of(line.row().cell().without(constant))),
                Column.text("Mode", lines, line -> line.row().cell().get(JmhRow.MODE)),
                Column.text("Metric", lines, Line::name),
                Column.numbers("In the file", lines, line -> asInFile(line.score()))));
        return lines.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        new Section(prefix + "Secondary metrics and percentiles", Prominence.FOLDED, List.of(table)));
    }
}
