package hashbench.report.export;

import hashbench.input.Input;
import hashbench.input.Inputs;
import hashbench.quality.Checked;
import hashbench.report.document.Document.Ratio;
import hashbench.report.document.Table;
import hashbench.report.why.FindingText;
import hashbench.result.Axis;
import hashbench.result.JmhUnit;
import hashbench.result.Key;
import hashbench.result.Metric;
import hashbench.result.Run;
import hashbench.result.Sample;
import hashbench.result.StudyPart;
import hashbench.result.benchmark.Scores;
import hashbench.result.why.Finding;
import hashbench.result.why.Insight;
import hashbench.result.why.Place;
import hashbench.stats.Estimate;
import hashbench.stats.Series;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** {@code summary.csv}, {@code samples.csv}, {@code ratios.csv} and {@code findings.csv}. A metric that is not available has no row. */
public final class CsvExport {
    /** The axis that tells several inputs apart. */
    private static final String SOURCE = "source";

    private static final String STUDY = "study";

    private record Figure(Key cell, String metric, Series series) {}

    private record Profiled(Key cell, Insight insight) {}

    private final List<Figure> figures = new ArrayList<>();
    private final Map<String, Key> placesOfRuns = new HashMap<>();
    private final List<Profiled> profiles = new ArrayList<>();
    private final Set<String> axes = new LinkedHashSet<>();

    /** Our own intervals are all of one kind. JMH's are not, so with those a last column says which each is. */
    private final boolean namesIntervals;

    public CsvExport(Inputs inputs) {
        namesIntervals = !inputs.imports().isEmpty();
        if (inputs.runs().stream().anyMatch(run -> !run.content().ofBenchmarks())) {
            axes.addAll(Axis.ALL);
        }
        inputs.runs().forEach(run -> add(run.content(), run.name()));
        inputs.imports()
                .forEach(file -> file.content().rows().forEach(row -> add(Sample.of(row), row.cell(), file.name())));
        if (Stream.concat(inputs.runs().stream(), inputs.imports().stream())
                        .map(Input::name)
                        .distinct()
                        .count()
                > 1) {
            axes.add(SOURCE);
        }
    }

    private void add(Run run, String source) {
        if (run.ofBenchmarks()) {
            axes.addAll(Axis.allOf(run.setup().cells()));
        }
        StudyPart part = run.study();
        if (part != null) {
            axes.addAll(List.of(STUDY, StudyPart.AXIS));
        }
        UnaryOperator<Key> placed =
                cell -> part == null ? cell : cell.with(STUDY, part.study()).with(StudyPart.AXIS, part.part());
        placesOfRuns.put(run.id(), placed.apply(Key.EMPTY).with(SOURCE, source));
        run.samples().forEach(sample -> add(sample, placed.apply(sample.cell()), source));
        for (Checked checked : Checked.allOf(run)) {
            figures.add(new Figure(
                    placed.apply(checked.cell()).with(SOURCE, source),
                    checked.check().id(),
                    Series.of(checked.check().unit(), Estimate.of(checked.value()))));
        }
    }

    private void add(Sample sample, Key placed, String source) {
        axes.addAll(placed.values().keySet());
        Key cell = placed.with(SOURCE, source);
        sample.insight().ifPresent(insight -> profiles.add(new Profiled(cell, insight)));
        for (Metric metric : Metric.values()) {
            String unit = cell.isBenchmark() ? perOperation(metric) : metric.unit();
            sample.series(metric)
                    .ifPresent(series -> figures.add(new Figure(cell, metric.id(), series.times(1, unit))));
        }
        sample.secondary()
                .forEach((name, series) -> figures.add(new Figure(
                        cell,
                        secondaryId(name),
                        JmhUnit.of(series.unit())
                                .filter(unit -> Scores.isPercentile(name))
                                .map(unit -> series.times(unit.factor(), perOperation(Metric.TIME)))
                                .orElse(series))));
    }

    /** A benchmark's own counter may be called "time" or "rate". */
    private static String secondaryId(String name) {
        return Arrays.stream(Metric.values()).anyMatch(ours -> ours.id().equals(name)) ? "secondary-" + name : name;
    }

    private static String perOperation(Metric metric) {
        return metric.unit().replace("hashes", "ops").replace("hash", "op");
    }

    public String summary() throws IOException {
        Table.Builder<Figure> table = withAxes(figures, Figure::cell)
                .text("metric", Figure::metric)
                .text("unit", figure -> figure.series().unit());
        Csv.estimates(table, "mean", figure -> Optional.of(figure.series().mean()))
                .text(
                        "forks",
                        figure -> figure.series().values().isEmpty()
                                ? ""
                                : Integer.toString(figure.series().values().size()));
        if (namesIntervals) {
            table.text("interval", figure -> figure.series().basis().label());
        }
        return Csv.of(table.lines());
    }

    public String samples() throws IOException {
        record Row(Figure figure, Series.Value fork) {}
        List<Row> rows = figures.stream()
                .flatMap(figure -> figure.series().values().stream().map(fork -> new Row(figure, fork)))
                .toList();
        return Csv.of(withAxes(rows, row -> row.figure().cell())
                .text("round", row -> Integer.toString(row.fork().round()))
                .text("metric", row -> row.figure().metric())
                .text("unit", row -> row.figure().series().unit())
                .text("value", row -> Csv.number(row.fork().number()))
                .lines());
    }

    public String ratios(List<Ratio> ratios) throws IOException {
        Table.Builder<Ratio> table = withAxes(ratios, ratio -> placed(ratio.cell()))
                .text("baseline", this::baselineOf)
                .text("metric", Ratio::metric);
        return Csv.of(Csv.estimates(table, "ratio", ratio -> Optional.of(ratio.estimate()))
                .text("paired", ratio -> ratio.paired() ? "yes" : "no")
                .lines());
    }

    private Key placed(Sample sample) {
        Map<String, String> values = new LinkedHashMap<>(sample.cell().values());
        if (!sample.forks().isEmpty()) {
            values.putAll(
                    placesOfRuns.getOrDefault(sample.run().id(), Key.EMPTY).values());
        }
        return new Key(values);
    }

    /** The axes on which it differs from the cell. Two JMH files have rows of one name, and the baseline is then the old one. */
    private String baselineOf(Ratio ratio) {
        Key baseline = placed(ratio.baseline());
        Key cell = placed(ratio.cell());
        List<String> differing = baseline.values().keySet().stream()
                .filter(axis -> !baseline.get(axis).equals(cell.get(axis)))
                .toList();
        return differing.isEmpty() ? "old" : baseline.only(differing).toString();
    }

    public boolean hasProfiles() {
        return !profiles.isEmpty();
    }

    public String findings() throws IOException {
        record Row(Key cell, Finding finding, Place place) {}
        List<Row> rows = profiles.stream()
                .flatMap(profile -> profile.insight().leading().stream()
                        .map(finding -> new Row(profile.cell(), finding, finding.place())))
                .toList();
        return Csv.of(withAxes(rows, Row::cell)
                .text("kind", row -> row.finding().kind().id())
                .text("method", row -> row.place().method())
                .text(
                        "line",
                        row -> row.place().line() == 0
                                ? ""
                                : Integer.toString(row.place().line()))
                .text("share", row -> Csv.number(row.finding().share()))
                .text("detail", row -> FindingText.of(row.finding()))
                .lines());
    }

    private <T> Table.Builder<T> withAxes(List<T> rows, Function<T, Key> cell) {
        Table.Builder<T> table = Table.over(rows);
        axes.forEach(axis -> table.text(axis, row -> cell.apply(row).get(axis)));
        return table;
    }
}
