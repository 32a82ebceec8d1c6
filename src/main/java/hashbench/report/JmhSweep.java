package hashbench.report;

import hashbench.report.Chart.Line;
import hashbench.report.Chart.Point;
import hashbench.report.Chart.XAxis;
import hashbench.report.Chart.YAxis;
import hashbench.report.Document.Block;
import hashbench.report.Document.Text;
import hashbench.report.Table.Column;
import hashbench.result.JmhRow;
import hashbench.result.Key;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A group of JMH rows as lines over one of its parameters, and as a table of the same grid. */
final class JmhSweep {
    private static final int MAX_LINES = 10;

    private final JmhGroup group;
    private final String axis;
    private final List<Long> steps;
    private final Map<Key, List<JmhRow>> series;

    private JmhSweep(JmhGroup group, String axis) {
        this.group = group;
        this.axis = axis;
        this.steps = group.values(axis).stream().map(Long::valueOf).sorted().toList();
        this.series = JmhGroup.by(group.rows(), cell -> cell.without(List.of(axis)));
    }

    /** Of the numeric parameters that have three values and fill half their grid, the one with the widest range. */
    static Optional<JmhSweep> of(JmhGroup group) {
        return group.varying().stream()
                .filter(axis -> group.values(axis).stream().allMatch(value -> value.matches("0|[1-9]\\d{0,14}")))
                .map(axis -> new JmhSweep(group, axis))
                .filter(sweep -> sweep.steps.size() >= 3
                        && (long) sweep.series.size() * sweep.steps.size()
                                < 2L * group.rows().size())
                .max(Comparator.comparingLong(sweep -> sweep.steps.get(sweep.steps.size() - 1) - sweep.steps.get(0)));
    }

    List<Block> blocks() {

        Function<Key, String> name = group.namer();
        List<Series> all = series.entrySet().stream()
                .map(entry -> new Series(
                        name.apply(entry.getKey()),
                        new TreeMap<>(entry.getValue().stream()
                                .collect(Collectors.toMap(row -> row.cell().number(axis), row -> row)))))
                .sorted(Comparator.comparing(one -> one.rows().lastEntry().getValue(), JmhGroup.fastestFirst()))
                .toList();
        List<Line> lines = new ArrayList<>();
        for (Series one : JmhGroup.spread(all, MAX_LINES)) {
            List<Point> points = one.rows().entrySet().stream()
                    .map(entry -> new Point(
                            entry.getKey().doubleValue(),
                            group.shown(entry.getValue().estimate())))
                    .toList();
            lines.add(new Line(one.name(), lines.size(), 0, points));
        }
        DoubleSummaryStatistics scores =
                group.rows().stream().mapToDouble(row -> row.estimate().value()).summaryStatistics();
        Chart chart = new Chart.Lines(
                "jmh",
                group.title(),
                JmhGroup.selection(lines.size(), all.size()) + group.intervals(),
                new XAxis(
                        axis,
                        steps.get(0) > 0 && steps.get(steps.size() - 1) > 20 * steps.get(0),
                        steps.stream().map(Long::doubleValue).toList(),
                        Numbers::tick),
                new YAxis(group.valueLabel(), scores.getMax() > 20 * scores.getMin()),
                lines);
        return List.of(chart, new Text(group.valueLabel() + ", ± the interval."), table(all));
    }

    /** The rows that differ only in the swept parameter, by its value. */
    private record Series(String name, NavigableMap<Long, JmhRow> rows) {}

    /** Whichever is longer, the steps or the series, runs down the page. */
    private Table table(List<Series> all) {
        BiFunction<Series, Long, String> entry =
                (one, step) -> Optional.ofNullable(one.rows().get(step))
                        .map(row -> Numbers.withMargin(group.shown(row.estimate())))
                        .orElse("-");
        List<Column> columns = new ArrayList<>();
        if (steps.size() > all.size()) {
            columns.add(Column.text(axis, steps, String::valueOf));
            all.forEach(one -> columns.add(Column.numbers(one.name(), steps, step -> entry.apply(one, step))));
        } else {
            columns.add(Column.text(axis + ":", all, Series::name));
            steps.forEach(step -> columns.add(Column.numbers(step.toString(), all, one -> entry.apply(one, step))));
        }
        return new Table(columns);
    }
}
