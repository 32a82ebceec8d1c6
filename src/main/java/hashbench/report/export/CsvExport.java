package hashbench.report.export;

import hashbench.result.Axis;
import hashbench.result.Basis;
import hashbench.result.Checked;
import hashbench.result.Estimate;
import hashbench.result.JmhRow;
import hashbench.result.JmhUnit;
import hashbench.result.Key;
import hashbench.result.Metric;
import hashbench.result.Run;
import hashbench.result.Sample;
import hashbench.result.StudyPart;
import hashbench.result.benchmark.Scores;
import hashbench.result.input.Input;
import hashbench.result.input.Inputs;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code summary.csv} and {@code samples.csv}. A metric that is not available has no row. */
public final class CsvExport {
    /** The axis that tells several inputs apart. */
    private static final String SOURCE = "source";

    private static final String STUDY = "study";

    private record Figure(Key cell, String metric, String unit, Estimate estimate, Basis basis, List<Value> forks) {}

    private record Value(int round, double value) {}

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
        inputs.imports().forEach(file -> file.content().rows().forEach(row -> add(row, file.name())));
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
                cell -> (part == null ? cell : cell.with(STUDY, part.study()).with(StudyPart.AXIS, part.part()))
                        .with(SOURCE, source);
        run.samples().forEach(sample -> add(sample, placed.apply(sample.cell())));
        for (Checked checked : Checked.allOf(run)) {
            Estimate figure = new Estimate(checked.value(), Optional.empty());
            figures.add(new Figure(
                    placed.apply(checked.cell()),
                    checked.check().id(),
                    checked.check().unit(),
                    figure,
                    Basis.NONE,
                    List.of()));
        }
    }

    private void add(Sample sample, Key cell) {
        for (Metric metric : Metric.values()) {
            List<Value> forks = sample.forks().stream()
                    .flatMap(fork ->
                            metric.of(fork, sample.host()).stream().mapToObj(value -> new Value(fork.round(), value)))
                    .toList();
            Basis basis = forks.size() > 1 ? Basis.FORKS : Basis.NONE;
            String unit = cell.isBenchmark() ? perOperation(metric) : metric.unit();
            sample.estimate(metric)
                    .ifPresent(mean -> figures.add(new Figure(cell, metric.id(), unit, mean, basis, forks)));
        }
        sample.secondary().forEach((name, score) -> {
            Optional<JmhUnit> time = JmhUnit.of(score.unit()).filter(unit -> Scores.isPercentile(name));
            double factor = time.map(JmhUnit::factor).orElse(1.0);
            List<Value> forks = sample.forks().stream()
                    .flatMap(fork -> Stream.ofNullable(fork.scores())
                            .flatMap(scores ->
                                    Stream.ofNullable(scores.secondary().get(name)))
                            .map(figure -> new Value(fork.round(), figure.value() * factor)))
                    .toList();
            figures.add(new Figure(
                    cell,
                    secondaryId(name),
                    time.isPresent() ? perOperation(Metric.TIME) : score.unit(),
                    score.estimate().times(factor),
                    score.basis(),
                    forks));
        });
    }

    /** A benchmark's own counter may be called "time" or "rate". */
    private static String secondaryId(String name) {
        return Arrays.stream(Metric.values()).anyMatch(ours -> ours.id().equals(name)) ? "secondary-" + name : name;
    }

    private void add(JmhRow row, String source) {
        axes.addAll(row.cell().values().keySet());
        Key cell = row.cell().with(SOURCE, source);
        for (Metric metric : List.of(row.metric(), Metric.ALLOCATION)) {
            double[] values = row.values(metric);
            List<Value> forks = IntStream.range(0, values.length)
                    .mapToObj(i -> new Value(i + 1, values[i]))
                    .toList();
            String unit = perOperation(metric);
            row.scoreOf(metric)
                    .ifPresent(score -> figures.add(new Figure(
                            cell, metric.id(), unit, row.estimate(metric).orElseThrow(), score.basis(), forks)));
        }
        row.secondary().forEach((name, score) -> {
            if (!name.equals(JmhRow.ALLOCATION)) {
                figures.add(
                        new Figure(cell, secondaryId(name), score.unit(), score.estimate(), score.basis(), List.of()));
            }
        });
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
            List<String> row = row(figure.cell(), figure.metric(), figure.unit());
            row.addAll(Csv.fields(figure.estimate()));
            row.add(
                    figure.forks().isEmpty()
                            ? ""
                            : Integer.toString(figure.forks().size()));
            if (namesIntervals) {
                row.add(figure.basis().label());
            }
            rows.add(row);
        }
        return Csv.of(rows);
    }

    public String samples() throws IOException {
        List<List<String>> rows = new ArrayList<>(List.of(heading("round", "metric", "unit", "value")));
        for (Figure figure : figures) {
            for (Value fork : figure.forks()) {
                rows.add(row(
                        figure.cell(),
                        Integer.toString(fork.round()),
                        figure.metric(),
                        figure.unit(),
                        Csv.number(fork.value())));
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
