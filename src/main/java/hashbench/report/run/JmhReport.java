package hashbench.report.run;

import hashbench.input.Input;
import hashbench.report.document.Numbers;
import hashbench.report.document.Page;
import hashbench.report.document.Section;
import hashbench.report.document.Section.Prominence;
import hashbench.report.document.Table;
import hashbench.report.grid.CellText;
import hashbench.report.grid.JmhLabels;
import hashbench.result.JmhFile;
import hashbench.result.JmhRow;
import hashbench.result.Key;
import hashbench.result.Sample;
import hashbench.result.Score;
import hashbench.stats.Basis;
import hashbench.support.Groups;
import hashbench.support.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The page for one JMH file. It names no winner, since nothing says that its benchmarks do equal work. */
public final class JmhReport {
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
    public static Page of(Input<JmhFile> input, boolean amongOthers, int maxCharts) {
        String prefix = amongOthers ? "[" + input.name() + "] " : "";
        if (input.content().rows().isEmpty()) {
            Page page = new Page("JMH results: " + input.name(), "No row has a figure.");
            input.content().notes().forEach(note -> page.finding(prefix + Words.capitalised(note)));
            return page;
        }
        return new JmhReport(input.content(), prefix).compose(input.name(), maxCharts);
    }

    private Page compose(String name, int maxCharts) {
        List<JmhRow> rows = file.rows();
        Page page = new Page(
                "JMH results: " + name,
                file.jvms().isEmpty()
                        ? "The file names neither its machine nor its JVM."
                        : String.join(", ", file.jvms()) + ". The file does not name its machine.");
        int benchmarks =
                Groups.of(rows, row -> row.cell().get(JmhRow.BENCHMARK)).size();
        List<List<Sample>> modes = Groups.of(
                rows.stream().map(Sample::of).toList(), row -> row.cell().get(JmhRow.MODE));
        modes.forEach(mode -> page.finding(prefix + range(mode)));
        page.finding(prefix + Words.count(rows.size(), "result") + " of " + Words.count(benchmarks, "benchmark") + ". "
                + intervals());
        file.notes().forEach(note -> page.finding(prefix + Words.capitalised(note)));
        List<JmhGroup> groups = modes.stream()
                .flatMap(mode -> JmhGroup.of(mode, labels).stream())
                .toList();
        groups.stream()
                .limit(maxCharts)
                .forEach(group -> group.addTo(page.section(prefix + group.title(), Prominence.PAGE)));
        if (groups.size() > maxCharts) {
            page.finding(prefix + "Only the first " + maxCharts + " of " + groups.size()
                    + " groups of results are drawn. The tables have all.");
        }
        boolean many = rows.size() > MAX_OPEN_ROWS;
        if (many) {
            page.finding(prefix + "Every result is in summary.csv, and at the end of the report.");
        }
        Section listing = many
                ? page.appendix(prefix + "All " + rows.size() + " results")
                : page.section(prefix + "All results", Prominence.ANSWER);
        String shared = JmhLabels.parameters(rows.get(0).cell().only(constant));
        listing.text(shared.isEmpty() ? "" : "All with " + shared + ".").add(table(rows));
        page.appendix(prefix + "Secondary metrics and percentiles").add(secondary());
        return page;
    }

    private String intervals() {
        Map<Basis, Long> counts = file.rows().stream()
                .collect(Collectors.groupingBy(JmhReport::basis, TreeMap::new, Collectors.counting()));
        return counts.entrySet().stream()
                .map(entry -> {
                    String which = counts.size() == 1 ? "" : " (" + Words.count(entry.getValue(), "result") + ")";
                    return switch (entry.getKey()) {
                        case FORKS -> "Intervals are 95% over forks" + which + ".";
                        case ITERATIONS ->
                            "Without data from two forks, intervals are JMH's own 99.9% over iterations" + which + ".";
                        case NONE -> "The error is unknown" + which + ", so there is no interval.";
                    };
                })
                .collect(Collectors.joining(" "));
    }

    private static Basis basis(JmhRow row) {
        return row.score().series().basis();
    }

    private String range(List<Sample> mode) {
        Comparator<Sample> byScore =
                Comparator.comparingDouble(row -> row.main().mean().value());
        Function<Sample, String> point =
                row -> CellText.figure(row) + " (" + labels.of(row.cell().without(constant)) + ")";
        return JmhLabels.mode(mode.get(0).cell())
                + (mode.size() == 1
                        ? " is " + point.apply(mode.get(0))
                        : " runs from " + point.apply(Collections.min(mode, byScore)) + " to "
                                + point.apply(Collections.max(mode, byScore)))
                + ".";
    }

    private Table table(List<JmhRow> rows) {
        boolean mixed = rows.stream().map(JmhReport::basis).distinct().count() > 1;
        return Table.over(rows)
                .text("Benchmark", row -> labels.benchmark(row.cell()))
                .text("Parameters", row -> JmhLabels.parameters(row.cell().without(constant)))
                .text("Mode", row -> row.cell().without(constant).get(JmhRow.MODE))
                .numbers("Mean", row -> CellText.figure(Sample.of(row)))
                .numbers(
                        mixed
                                ? "Interval"
                                : switch (basis(rows.get(0))) {
                                    case FORKS -> "95% interval";
                                    case ITERATIONS -> "99.9% interval";
                                    case NONE -> "Interval";
                                },
                        row -> CellText.interval(Sample.of(row)))
                .text("Kind of interval", row -> mixed ? basis(row).label() : "")
                .numbers("Allocation", row -> CellText.allocation(Sample.of(row)))
                .numbers("In the file", row -> asInFile(row.score()))
                .build();
    }

    private static String asInFile(Score score) {
        Double error = score.error();
        return Numbers.asJmh(score.value()) + (error == null ? "" : " ± " + Numbers.asJmh(error)) + " " + score.unit();
    }

    private Table secondary() {
        record Row(JmhRow row, String name, Score score) {}
        List<Row> lines = file.rows().stream()
                .flatMap(row -> row.secondary().entrySet().stream()
                        .map(entry -> new Row(row, entry.getKey(), entry.getValue())))
                .toList();
        return Table.over(lines)
                .text("Benchmark", line -> labels.of(line.row().cell().without(constant)))
                .text("Mode", line -> line.row().cell().get(JmhRow.MODE))
                .text("Metric", Row::name)
                .numbers("In the file", line -> asInFile(line.score()))
                .build();
    }
}
