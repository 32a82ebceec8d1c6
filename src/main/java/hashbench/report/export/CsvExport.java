package hashbench.report.export;

import hashbench.input.Input;
import hashbench.input.Inputs;
import hashbench.quality.Checked;
import hashbench.result.Axis;
import hashbench.result.JmhUnit;
import hashbench.result.Key;
import hashbench.result.Metric;
import hashbench.result.Run;
import hashbench.result.Sample;
import hashbench.result.StudyPart;
import hashbench.result.benchmark.Scores;
import hashbench.stats.Estimate;
import hashbench.stats.Series;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code summary.csv} and {@code samples.csv}. A metric that is not available has no row. */
public final class CsvExport {
    /** The axis that tells several inputs apart. */
    private static final String SOURCE = "source";

    private static final String STUDY = "study";

    private record Figure(Key cell, String metric, Series series) {}

    private final List<Figure> figures = new ArrayList<>();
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
        List<List<String>> rows = new ArrayList<>(List.of(heading("metric", "unit", "mean", "low", "high", "forks")));
        if (namesIntervals) {
            rows.get(0).add("interval");
        }
        for (Figure figure : figures) {
            List<String> row =
                    row(figure.cell(), figure.metric(), figure.series().unit());
            row.addAll(Csv.fields(figure.series().mean()));
            row.add(
                    figure.series().values().isEmpty()
                            ? ""
                            : Integer.toString(figure.series().values().size()));
            if (namesIntervals) {
                row.add(figure.series().basis().label());
            }
            rows.add(row);
        }
        return Csv.of(rows);
    }

    public String samples() throws IOException {
        List<List<String>> rows = new ArrayList<>(List.of(heading("round", "metric", "unit", "value")));
        for (Figure figure : figures) {
            for (Series.Value fork : figure.series().values()) {
                rows.add(row(
                        figure.cell(),
                        Integer.toString(fork.round()),
                        figure.metric(),
                        figure.series().unit(),
                        Csv.number(fork.number())));
            }
        }
        return Csv.of(rows);
    }

    private List<String> heading(String... rest) {
        return Stream.concat(axes.stream(), Stream.of(rest)).collect(Collectors.toCollection(ArrayList::new));
    }

    private List<String> row(Key cell, String... rest) {
        return Stream.concat(axes.stream().map(cell::get), Stream.of(rest))
                .collect(Collectors.toCollection(ArrayList::new));
    }
}
