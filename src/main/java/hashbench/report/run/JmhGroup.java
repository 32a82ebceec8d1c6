package hashbench.report.run;

import hashbench.report.document.Section;
import hashbench.report.grid.Gauge;
import hashbench.report.grid.Grid;
import hashbench.report.grid.GridCharts;
import hashbench.report.grid.GridTables;
import hashbench.report.grid.JmhLabels;
import hashbench.result.Axis;
import hashbench.result.Contests;
import hashbench.result.JmhRow;
import hashbench.result.Key;
import hashbench.result.Metric;
import hashbench.result.Sample;
import hashbench.support.Groups;
import hashbench.support.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * JMH rows that share a chart. They are all of one mode, so units never share an axis.
 *
 * @param sharedType the simple name of the class that all the benchmarks are in, or nothing
 */
record JmhGroup(List<Sample> rows, JmhLabels labels, List<String> varying, String sharedType) {
    private static final int MAX_BARS = 30;
    private static final int MAX_LINES = 10;

    private static JmhGroup with(List<Sample> rows, JmhLabels labels) {
        List<String> types = rows.stream()
                .map(row -> Contests.classOf(row.cell()))
                .distinct()
                .toList();
        String sharedType = types.size() == 1 ? types.get(0).replaceFirst("(?s).*\\.", "") : "";
        return new JmhGroup(rows, labels, Axis.varyingIn(Sample.cellsOf(rows)), sharedType);
    }

    /** A mode with too many rows for one chart is split by class, and a class by benchmark. */
    static List<JmhGroup> of(List<Sample> mode, JmhLabels labels) {
        return splitIfLarge(mode, Contests::classOf)
                .flatMap(type -> splitIfLarge(type, cell -> cell.get(JmhRow.BENCHMARK)))
                .map(group -> with(group, labels))
                .toList();
    }

    private static Stream<List<Sample>> splitIfLarge(List<Sample> rows, Function<Key, String> part) {
        return rows.size() <= MAX_BARS ? Stream.of(rows) : Groups.of(rows, row -> part.apply(row.cell())).stream();
    }

    String title() {
        Key first = rows.get(0).cell();
        return Words.joined(
                ": ", JmhLabels.mode(first), varying.contains(JmhRow.BENCHMARK) ? sharedType : labels.benchmark(first));
    }

    /** A chart, and a table too if a parameter is swept. */
    void addTo(Section section) {
        Gauge gauge = Gauge.ofBenchmarks(rows);
        Grid grid = Grid.sweeping(rows, this::name);
        List<String> sweep = grid.rowAxes();
        // A line ranks by its last point.
        Comparator<Sample> byStep = Comparator.comparingLong(row -> sweep.isEmpty() ? 0 : grid.position(row));
        List<List<Sample>> ranked = Groups.of(rows, row -> row.cell().without(sweep)).stream()
                .sorted(Comparator.comparingDouble(
                        series -> Collections.max(series, byStep).main().mean().value()
                                * (series.get(0).metric() == Metric.RATE ? -1 : 1)))
                .toList();
        section.addAll(new GridCharts(spread(grid, ranked, sweep.isEmpty() ? MAX_BARS : MAX_LINES), "jmh", title())
                .ofBenchmarks(gauge));
        if (!sweep.isEmpty()) {
            Grid whole = grid.only(ranked)
                    .withNames(key ->
                            List.copyOf(key.values().keySet()).equals(sweep) ? key.get(sweep.get(0)) : name(key));
            // Whichever is longer, the steps or the series, runs down the page.
            Grid upright = whole.rows().size() > ranked.size() ? whole : whole.transposed();
            section.text(gauge.label() + ", ± the interval.").addAll(new GridTables(upright, List.of(gauge)).tables());
        }
    }

    private String name(Key key) {
        String name = labels.of(key);
        return name.isEmpty()
                ? labels.benchmark(rows.get(0).cell())
                : name.startsWith(sharedType + ".") ? name.substring(sharedType.length() + 1) : name;
    }

    /** The first series, the last, and others evenly between them. */
    private Grid spread(Grid grid, List<List<Sample>> ranked, int most) {
        int all = ranked.size();
        List<String> kinds =
                rows.stream().map(row -> row.main().basis().label()).distinct().toList();
        String shared = JmhLabels.parameters(rows.get(0).cell().without(varying));
        return grid.only(
                        all <= most
                                ? ranked
                                : IntStream.range(0, most)
                                        .mapToObj(i -> ranked.get(i * (all - 1) / (most - 1)))
                                        .toList())
                .withCaption(
                        (all <= most ? "" : most + " of " + all + ", evenly spaced from the fastest to the slowest. ")
                                + (shared.isEmpty() ? "" : "All with " + shared + ". ") + "Intervals: "
                                + String.join("; ", kinds) + ".");
    }
}
