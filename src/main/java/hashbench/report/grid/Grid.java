package hashbench.report.grid;

import hashbench.report.grid.Gauge.Reference;
import hashbench.result.Axis;
import hashbench.result.Key;
import hashbench.result.Sample;
import hashbench.support.Groups;
import hashbench.support.Words;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Cells laid out in rows and series. A table and its chart draw the same grid. Each row and each series is the list of its cells, and is
 * named after the first.
 *
 * @param names puts any part of a cell's key into words
 * @param heading what stands above the names of the rows
 * @param caption what a chart must say of the cells, so that it can stand alone on a slide
 */
@RecordBuilder
public record Grid(
        List<Sample> cells,
        List<String> rowAxes,
        List<String> seriesAxes,
        Function<Key, String> names,
        String heading,
        String caption)
        implements GridBuilder.With {
    private static final int FEWEST_POINTS_OF_A_LINE = 3;

    public static Grid of(
            List<Sample> cells, List<String> rowAxes, List<String> seriesAxes, Function<Key, String> names) {
        String heading = switch (rowAxes.size() == 1 ? rowAxes.get(0) : "") {
            case "" -> "What was measured";
            case Axis.JVM -> "JVM";
            case Axis.JVM_ARGS -> "JVM setting";
            default -> Words.capitalised(rowAxes.get(0));
        };
        return new Grid(cells, rowAxes, seriesAxes, names, heading, "");
    }

    /** An axis that varies and is not placed makes separate grids; it is never averaged away. */
    public static List<Grid> all(List<Sample> cells, List<String> rowAxes, List<String> seriesAxes, Labels labels) {
        return Groups.of(cells, sample -> sample.cell().without(rowAxes).without(seriesAxes)).stream()
                .map(own -> of(own, rowAxes, seriesAxes, labels::of))
                .toList();
    }

    /** For benchmarks. Of the numeric parameters that have three values and fill half their grid, the one with the widest range is on the rows. */
    public static Grid sweeping(List<Sample> cells, Function<Key, String> names) {
        List<String> varying = Axis.varyingIn(Sample.cellsOf(cells));
        Function<String, LongSummaryStatistics> steps = axis -> cells.stream()
                .mapToLong(sample -> sample.cell().number(axis))
                .distinct()
                .summaryStatistics();
        List<String> sweep = varying.stream()
                .filter(axis -> cells.stream()
                        .allMatch(sample -> sample.cell().get(axis).matches("0|[1-9]\\d{0,14}")))
                .filter(axis -> steps.apply(axis).getCount() >= FEWEST_POINTS_OF_A_LINE
                        && Groups.of(cells, sample -> sample.cell().without(List.of(axis)))
                                                .size()
                                        * steps.apply(axis).getCount()
                                < 2L * cells.size())
                .max(Comparator.comparingLong(
                        axis -> steps.apply(axis).getMax() - steps.apply(axis).getMin()))
                .stream()
                .toList();
        return new Grid(
                cells,
                sweep,
                varying.stream().filter(axis -> !sweep.contains(axis)).toList(),
                names,
                String.join("", sweep),
                "");
    }

    /** The same layout of only these rows or series. */
    public Grid only(List<List<Sample>> some) {
        return withCells(some.stream().flatMap(List::stream).toList());
    }

    public Grid transposed() {
        return new Grid(cells, seriesAxes, rowAxes, names, heading + ":", caption);
    }

    /** The values that its cells share on the other axes. */
    public Key where() {
        return cells.get(0).cell().without(axes());
    }

    public List<List<Sample>> rows() {
        return along(rowAxes);
    }

    public List<List<Sample>> series() {
        return along(seriesAxes);
    }

    /** Numbers in their order, and anything else as it came. */
    private List<List<Sample>> along(List<String> axes) {
        List<List<Sample>> groups = Groups.of(cells, sample -> sample.cell().only(axes));
        boolean numbers = axes.size() == 1
                && groups.stream()
                        .allMatch(group -> group.get(0).cell().get(axes.get(0)).matches("\\d{1,18}"));
        return numbers
                ? groups.stream()
                        .sorted(Comparator.comparingLong(
                                group -> group.get(0).cell().number(axes.get(0))))
                        .toList()
                : groups;
    }

    /** The cell of this series in that row. */
    public Optional<Sample> at(List<Sample> row, List<Sample> series) {
        Key place = row.get(0).cell().only(rowAxes);
        return series.stream()
                .filter(sample -> sample.cell().only(rowAxes).equals(place))
                .findFirst();
    }

    /** Where a cell stands on a row axis of numbers. */
    public long position(Sample sample) {
        return sample.cell().number(rowAxes.get(0));
    }

    public String name(Sample sample, List<String> axes) {
        return names.apply(sample.cell().only(axes));
    }

    /** Its caption, and where any published figures are from. */
    public String facts(List<Gauge> gauges) {
        List<String> sources = cells.stream()
                .flatMap(cell -> gauges.stream().flatMap(gauge -> gauge.published().apply(cell).stream()))
                .map(Reference::source)
                .distinct()
                .toList();
        return Words.joined(
                " ", caption, sources.isEmpty() ? "" : "Published: " + Words.and(sources) + ", on other hardware.");
    }

    public List<String> axes() {
        return Stream.concat(rowAxes.stream(), seriesAxes.stream()).toList();
    }
}
