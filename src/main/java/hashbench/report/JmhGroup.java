package hashbench.report;

import hashbench.report.Chart.Bar;
import hashbench.report.Chart.Line;
import hashbench.report.Chart.Point;
import hashbench.report.Chart.XAxis;
import hashbench.report.Chart.YAxis;
import hashbench.report.Document.Block;
import hashbench.report.Document.Text;
import hashbench.report.Numbers.TimeUnit;
import hashbench.report.Table.Column;
import hashbench.result.Basis;
import hashbench.result.Estimate;
import hashbench.result.JmhRow;
import hashbench.result.Key;
import hashbench.result.Metric;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;

/** JMH rows that share a chart. They are all of one mode, so units never share an axis. */
final class JmhGroup {
    private static final int MAX_BARS = 30;
    private static final int MAX_LINES = 10;

    private final List<JmhRow> rows;
    private final JmhLabels labels;
    private final List<String> varying;
    private final TimeUnit unit;

    private JmhGroup(List<JmhRow> rows, JmhLabels labels) {
        this.rows = rows;
        this.labels = labels;
        this.varying = rows.stream()
                .flatMap(row -> row.cell().values().keySet().stream())
                .distinct()
                .filter(axis -> values(axis).size() > 1)
                .toList();
        double median = StatUtils.percentile(
                rows.stream().mapToDouble(row -> row.estimate().value()).toArray(), 50);
        this.unit = TimeUnit.fitting(median);
    }

    /** A mode with too many rows for one chart is split by class, and a class by benchmark. */
    static List<JmhGroup> of(List<JmhRow> rows, JmhLabels labels) {
        return byMode(rows).stream()
                .flatMap(mode -> splitIfLarge(mode, JmhLabels::type))
                .flatMap(type -> splitIfLarge(type, cell -> cell.get(JmhRow.BENCHMARK)))
                .map(group -> new JmhGroup(group, labels))
                .toList();
    }

    static List<List<JmhRow>> byMode(List<JmhRow> rows) {
        return List.copyOf(by(rows, cell -> cell.get(JmhRow.MODE)).values());
    }

    private static Stream<List<JmhRow>> splitIfLarge(List<JmhRow> rows, Function<Key, String> part) {
        return rows.size() <= MAX_BARS ? Stream.of(rows) : by(rows, part).values().stream();
    }

    private static <T> Map<T, List<JmhRow>> by(List<JmhRow> rows, Function<Key, T> part) {
        return rows.stream()
                .collect(Collectors.groupingBy(row -> part.apply(row.cell()), LinkedHashMap::new, Collectors.toList()));
    }

    private List<String> values(String axis) {
        return rows.stream().map(row -> row.cell().get(axis)).distinct().toList();
    }

    String title() {
        Key first = rows.get(0).cell();
        String shared = varying.contains(JmhRow.BENCHMARK) ? sharedType() : labels.benchmark(first);
        return JmhLabels.mode(first) + (shared.isEmpty() ? "" : ": " + shared);
    }

    /** The simple name of the class that all the benchmarks are in, or nothing. */
    private String sharedType() {
        Set<String> types = by(rows, JmhLabels::type).keySet();
        return types.size() == 1 ? types.iterator().next().replaceFirst("(?s).*\\.", "") : "";
    }

    private Function<Key, String> namer() {
        String type = sharedType();
        return key -> {
            String name = labels.of(key.only(varying));
            return name.isEmpty()
                    ? labels.benchmark(rows.get(0).cell())
                    : name.startsWith(type + ".") ? name.substring(type.length() + 1) : name;
        };
    }

    List<Block> blocks() {
        return sweptAxis().map(this::sweep).orElseGet(() -> List.of(bars()));
    }

    /** Of the numeric parameters that most series have three values of, the one with the widest range. */
    private Optional<String> sweptAxis() {
        return varying.stream()
                .filter(axis -> values(axis).size() >= 3
                        && values(axis).stream().allMatch(value -> value.matches("0|[1-9]\\d{0,14}")))
                .filter(axis -> (long) series(axis).size() * values(axis).size() < 2L * rows.size())
                .max(Comparator.comparingLong(axis ->
                        steps(axis).get(values(axis).size() - 1) - steps(axis).get(0)));
    }

    private List<Long> steps(String axis) {
        return values(axis).stream().map(Long::valueOf).sorted().toList();
    }

    private Map<Key, List<JmhRow>> series(String axis) {
        return by(rows, cell -> cell.without(List.of(axis)));
    }

    private Chart bars() {
        Function<Key, String> name = namer();
        List<JmhRow> ranked = rows.stream().sorted(fastestFirst()).toList();
        List<Bar> bars = spread(ranked, MAX_BARS).stream()
                .map(row -> new Bar(
                        name.apply(row.cell()),
                        0,
                        shown(row.estimate()),
                        Arrays.stream(row.values(row.metric()))
                                .filter(value -> row.basis() == Basis.FORKS)
                                .map(value -> value * factor())
                                .boxed()
                                .toList()))
                .toList();
        boolean dots = bars.stream().anyMatch(bar -> !bar.forks().isEmpty());
        return new Chart.Bars(
                "jmh",
                title(),
                selection(bars.size(), rows.size()) + intervals() + (dots ? " Dots: forks." : ""),
                valueLabel(),
                bars,
                List.of());
    }

    private List<Block> sweep(String axis) {
        List<Long> steps = steps(axis);
        Function<Key, String> name = namer();
        List<Series> all = series(axis).entrySet().stream()
                .map(entry -> new Series(
                        name.apply(entry.getKey()),
                        new TreeMap<>(entry.getValue().stream()
                                .collect(Collectors.toMap(row -> row.cell().number(axis), row -> row)))))
                .sorted(Comparator.comparing(series -> series.rows().lastEntry().getValue(), fastestFirst()))
                .toList();
        List<Line> lines = new ArrayList<>();
        for (Series series : spread(all, MAX_LINES)) {
            List<Point> points = series.rows().entrySet().stream()
                    .map(entry -> new Point(
                            entry.getKey().doubleValue(), shown(entry.getValue().estimate())))
                    .toList();
            lines.add(new Line(series.name(), lines.size(), 0, points));
        }
        DoubleSummaryStatistics scores =
                rows.stream().mapToDouble(row -> row.estimate().value()).summaryStatistics();
        Chart chart = new Chart.Lines(
                "jmh",
                title(),
                selection(lines.size(), all.size()) + intervals(),
                new XAxis(
                        axis,
                        steps.get(0) > 0 && steps.get(steps.size() - 1) > 20 * steps.get(0),
                        steps.stream().map(Long::doubleValue).toList(),
                        Numbers::tick),
                new YAxis(valueLabel(), scores.getMax() > 20 * scores.getMin()),
                lines);
        return List.of(chart, new Text(valueLabel() + ", ± the interval."), table(axis, steps, all));
    }

    /** The rows that differ only in the swept parameter, by its value. */
    private record Series(String name, NavigableMap<Long, JmhRow> rows) {}

    /** Whichever is longer, the steps or the series, runs down the page. */
    private Table table(String axis, List<Long> steps, List<Series> all) {
        BiFunction<Series, Long, String> entry =
                (series, step) -> Optional.ofNullable(series.rows().get(step))
                        .map(row -> Numbers.withMargin(shown(row.estimate())))
                        .orElse("-");
        List<Column> columns = new ArrayList<>();
        if (steps.size() > all.size()) {
            columns.add(Column.text(axis, steps, String::valueOf));
            all.forEach(series -> columns.add(Column.numbers(series.name(), steps, step -> entry.apply(series, step))));
        } else {
            columns.add(Column.text(axis + ":", all, Series::name));
            steps.forEach(
                    step -> columns.add(Column.numbers(step.toString(), all, series -> entry.apply(series, step))));
        }
        return new Table(columns);
    }

    private static Comparator<JmhRow> fastestFirst() {
        return Comparator.comparingDouble(row -> row.estimate().value() * (row.metric() == Metric.RATE ? -1 : 1));
    }

    /** The first, the last, and others evenly between them. */
    private static <T> List<T> spread(List<T> ranked, int most) {
        return ranked.size() <= most
                ? ranked
                : IntStream.range(0, most)
                        .mapToObj(i -> ranked.get(i * (ranked.size() - 1) / (most - 1)))
                        .toList();
    }

    private static String selection(int shown, int all) {
        return shown < all ? shown + " of " + all + ", evenly spaced from the fastest to the slowest. " : "";
    }

    private String intervals() {
        List<String> kinds =
                rows.stream().map(row -> row.basis().label()).distinct().toList();
        String shared = JmhLabels.parameters(rows.get(0).cell().without(varying));
        return (shared.isEmpty() ? "" : "All with " + shared + ". ") + "Intervals: " + String.join("; ", kinds) + ".";
    }

    private boolean isTime() {
        return rows.get(0).metric() == Metric.TIME;
    }

    /** Rates come in thousands or millions where that keeps the ticks short. The time units have the same steps. */
    private double factor() {
        return 1 / unit.nanos();
    }

    private Estimate shown(Estimate estimate) {
        return estimate.times(factor());
    }

    private String valueLabel() {
        if (isTime()) {
            return unit.symbol() + "/op (less is faster)";
        }
        return List.of("", "Thousand ", "Million ", "Billion ").get((int) Math.round(Math.log10(unit.nanos()) / 3))
                + "ops/s (more is faster)";
    }
}
