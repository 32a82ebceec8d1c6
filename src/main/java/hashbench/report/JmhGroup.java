package hashbench.report;

import hashbench.report.Chart.Bar;
import hashbench.report.Document.Block;
import hashbench.report.Numbers.TimeUnit;
import hashbench.result.Basis;
import hashbench.result.Estimate;
import hashbench.result.JmhRow;
import hashbench.result.Key;
import hashbench.result.Metric;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;

/** JMH rows that share a chart. They are all of one mode, so units never share an axis. */
final class JmhGroup {
    private static final int MAX_BARS = 30;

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

    static <T> Map<T, List<JmhRow>> by(List<JmhRow> rows, Function<Key, T> part) {
        return rows.stream()
                .collect(Collectors.groupingBy(row -> part.apply(row.cell()), LinkedHashMap::new, Collectors.toList()));
    }

    List<String> values(String axis) {
        return rows.stream().map(row -> row.cell().get(axis)).distinct().toList();
    }

    List<JmhRow> rows() {
        return rows;
    }

    List<String> varying() {
        return varying;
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

    Function<Key, String> namer() {
        String type = sharedType();
        return key -> {
            String name = labels.of(key.only(varying));
            return name.isEmpty()
                    ? labels.benchmark(rows.get(0).cell())
                    : name.startsWith(type + ".") ? name.substring(type.length() + 1) : name;
        };
    }

    List<Block> blocks() {
        return JmhSweep.of(this).map(JmhSweep::blocks).orElseGet(() -> List.of(bars()));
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

    static Comparator<JmhRow> fastestFirst() {
        return Comparator.comparingDouble(row -> row.estimate().value() * (row.metric() == Metric.RATE ? -1 : 1));
    }

    /** The first, the last, and others evenly between them. */
    static <T> List<T> spread(List<T> ranked, int most) {
        return ranked.size() <= most
                ? ranked
                : IntStream.range(0, most)
                        .mapToObj(i -> ranked.get(i * (ranked.size() - 1) / (most - 1)))
                        .toList();
    }

    static String selection(int shown, int all) {
        return shown < all ? shown + " of " + all + ", evenly spaced from the fastest to the slowest. " : "";
    }

    String intervals() {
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

    Estimate shown(Estimate estimate) {
        return estimate.times(factor());
    }

    String valueLabel() {
        if (isTime()) {
            return unit.symbol() + "/op (less is faster)";
        }
        return List.of("", "Thousand ", "Million ", "Billion ").get((int) Math.round(Math.log10(unit.nanos()) / 3))
                + "ops/s (more is faster)";
    }
}
