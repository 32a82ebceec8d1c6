package hashbench.report.jmh;

import hashbench.report.document.Numbers.TimeUnit;
import hashbench.report.document.Section;
import hashbench.report.document.Words;
import hashbench.report.grid.Gauge;
import hashbench.report.grid.Grid;
import hashbench.report.grid.GridCharts;
import hashbench.report.grid.GridCharts.Spacing;
import hashbench.report.grid.GridTables;
import hashbench.report.grid.MetricGauge;
import hashbench.result.Axis;
import hashbench.result.Contests;
import hashbench.result.JmhRow;
import hashbench.result.Key;
import hashbench.result.Metric;
import hashbench.support.Groups;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;

/** JMH rows that share a chart. They are all of one mode, so units never share an axis. */
final class JmhGroup {
    private static final int MAX_BARS = 30;
    private static final int MAX_LINES = 10;

    private static final Comparator<JmhRow> FASTEST_FIRST =
            Comparator.comparingDouble(row -> row.estimate().value() * (row.metric() == Metric.RATE ? -1 : 1));

    private final List<JmhRow> rows;
    private final JmhLabels labels;
    private final List<String> varying;

    /** The simple name of the class that all the benchmarks are in, or nothing. */
    private final String sharedType;

    private JmhGroup(List<JmhRow> rows, JmhLabels labels) {
        List<Key> cells = rows.stream().map(JmhRow::cell).toList();
        List<String> types = cells.stream().map(Contests::classOf).distinct().toList();
        this.rows = rows;
        this.labels = labels;
        this.varying = Axis.varyingIn(
                cells,
                cells.stream()
                        .flatMap(cell -> cell.values().keySet().stream())
                        .distinct()
                        .toList());
        this.sharedType = types.size() == 1 ? types.get(0).replaceFirst("(?s).*\\.", "") : "";
    }

    /** A mode with too many rows for one chart is split by class, and a class by benchmark. */
    static List<JmhGroup> of(List<JmhRow> rows, JmhLabels labels) {
        return byMode(rows).stream()
                .flatMap(mode -> splitIfLarge(mode, Contests::classOf))
                .flatMap(type -> splitIfLarge(type, cell -> cell.get(JmhRow.BENCHMARK)))
                .map(group -> new JmhGroup(group, labels))
                .toList();
    }

    static List<List<JmhRow>> byMode(List<JmhRow> rows) {
        return Groups.of(rows, row -> row.cell().get(JmhRow.MODE));
    }

    private static Stream<List<JmhRow>> splitIfLarge(List<JmhRow> rows, Function<Key, String> part) {
        return rows.size() <= MAX_BARS ? Stream.of(rows) : Groups.of(rows, row -> part.apply(row.cell())).stream();
    }

    String title() {
        Key first = rows.get(0).cell();
        return Words.joined(
                ": ", JmhLabels.mode(first), varying.contains(JmhRow.BENCHMARK) ? sharedType : labels.benchmark(first));
    }

    String name(Key key) {
        String name = labels.of(key);
        return name.isEmpty()
                ? labels.benchmark(rows.get(0).cell())
                : name.startsWith(sharedType + ".") ? name.substring(sharedType.length() + 1) : name;
    }

    String intervals() {
        List<String> kinds =
                rows.stream().map(row -> row.basis().label()).distinct().toList();
        String shared = JmhLabels.parameters(rows.get(0).cell().without(varying));
        return (shared.isEmpty() ? "" : "All with " + shared + ". ") + "Intervals: " + String.join("; ", kinds) + ".";
    }

    /** Lines and a table if a parameter is swept, and bars otherwise. */
    void addTo(Section section) {
        Gauge<JmhRow> gauge = gauge();
        Optional<String> sweep = sweep();
        if (sweep.isEmpty()) {
            List<List<JmhRow>> ranked =
                    rows.stream().sorted(FASTEST_FIRST).map(List::of).toList();
            section.addAll(new GridCharts<>(spread("", ranked, MAX_BARS), "jmh", title()).bars(gauge));
            return;
        }
        Comparator<JmhRow> byStep = Comparator.comparingLong(row -> row.cell().number(sweep.get()));
        List<List<JmhRow>> ranked = series(sweep.get()).stream()
                .sorted(Comparator.comparing(series -> Collections.max(series, byStep), FASTEST_FIRST))
                .toList();
        Grid<JmhRow> whole = spread(sweep.get(), ranked, ranked.size());
        // Whichever is longer, the steps or the series, runs down the page.
        Grid<JmhRow> upright = whole.rows().size() > ranked.size() ? whole : whole.transposed();
        section.addAll(new GridCharts<>(spread(sweep.get(), ranked, MAX_LINES), "jmh", title())
                        .lines(gauge, Spacing.BY_RANGE, Spacing.BY_RANGE, List.of()))
                .text(gauge.label() + ", ± the interval.")
                .addAll(new GridTables<>(upright, List.of(gauge)).tables());
    }

    /** Of the numeric parameters that have three values and fill half their grid, the one with the widest range. */
    private Optional<String> sweep() {
        return varying.stream()
                .filter(axis ->
                        rows.stream().allMatch(row -> row.cell().get(axis).matches("0|[1-9]\\d{0,14}")))
                .filter(axis -> steps(axis).getCount() >= 3
                        && series(axis).size() * steps(axis).getCount() < 2L * rows.size())
                .max(Comparator.comparingLong(
                        axis -> steps(axis).getMax() - steps(axis).getMin()));
    }

    private LongSummaryStatistics steps(String axis) {
        return rows.stream()
                .mapToLong(row -> row.cell().number(axis))
                .distinct()
                .summaryStatistics();
    }

    private List<List<JmhRow>> series(String axis) {
        return Groups.of(rows, row -> row.cell().without(List.of(axis)));
    }

    /** A grid of the first series, the last, and others evenly between them. */
    private Grid<JmhRow> spread(String sweep, List<List<JmhRow>> ranked, int most) {
        int all = ranked.size();
        Stream<List<JmhRow>> shown = all <= most
                ? ranked.stream()
                : IntStream.range(0, most).mapToObj(i -> ranked.get(i * (all - 1) / (most - 1)));
        String selection = all <= most ? "" : most + " of " + all + ", evenly spaced from the fastest to the slowest. ";
        return new Grid<>(
                shown.flatMap(List::stream).toList(),
                List.of(sweep),
                varying.stream().filter(axis -> !axis.equals(sweep)).toList(),
                new JmhLegend(this, sweep, selection));
    }

    /** Rates come in thousands or millions where that keeps the ticks short. The time units have the same steps. */
    private Gauge<JmhRow> gauge() {
        TimeUnit unit = TimeUnit.fitting(StatUtils.percentile(
                rows.stream().mapToDouble(row -> row.estimate().value()).toArray(), 50));
        Metric metric = rows.get(0).metric();
        String multiple =
                List.of("", "Thousand ", "Million ", "Billion ").get((int) Math.round(Math.log10(unit.nanos()) / 3));
        return new MetricGauge<>(
                metric == Metric.TIME ? unit.symbol() + "/op (less is faster)" : multiple + "ops/s (more is faster)",
                metric,
                1 / unit.nanos());
    }
}
