package hashbench.report.grid;

import hashbench.report.document.Words;
import hashbench.report.grid.Gauge.Reference;
import hashbench.result.Key;
import hashbench.result.Sample;
import hashbench.support.Groups;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Cells laid out in rows and series. A table and its chart draw the same grid. Each row and each series is the list of its
 * cells, and is named after the first.
 */
public final class Grid<T> {
    private final List<T> cells;
    private final List<String> rowAxes;
    private final List<String> seriesAxes;
    private final Legend<T> legend;

    public Grid(List<T> cells, List<String> rowAxes, List<String> seriesAxes, Legend<T> legend) {
        this.cells = cells;
        this.rowAxes = rowAxes;
        this.seriesAxes = seriesAxes;
        this.legend = legend;
    }

    /** An axis that varies and is not placed makes separate grids; it is never averaged away. */
    public static <T> List<Grid<T>> all(
            List<T> cells, List<String> rowAxes, List<String> seriesAxes, Legend<T> legend) {
        return Groups.of(cells, cell -> legend.key(cell).without(rowAxes).without(seriesAxes)).stream()
                .map(own -> new Grid<>(own, rowAxes, seriesAxes, legend))
                .toList();
    }

    /** The same layout of only these rows or series. */
    public Grid<T> of(List<List<T>> some) {
        return new Grid<>(some.stream().flatMap(List::stream).toList(), rowAxes, seriesAxes, legend);
    }

    public Grid<T> transposed() {
        return new Grid<>(cells, seriesAxes, rowAxes, legend);
    }

    /** The values that its cells share on the other axes. */
    public Key where() {
        return legend.key(cells.get(0)).without(axes());
    }

    public List<List<T>> rows() {
        return along(rowAxes);
    }

    public List<List<T>> series() {
        return along(seriesAxes);
    }

    /** Numbers in their order, and anything else as it came. */
    private List<List<T>> along(List<String> axes) {
        List<List<T>> groups = Groups.of(cells, cell -> legend.key(cell).only(axes));
        boolean numbers = axes.size() == 1
                && groups.stream()
                        .allMatch(group ->
                                legend.key(group.get(0)).get(axes.get(0)).matches("\\d{1,18}"));
        return numbers
                ? groups.stream()
                        .sorted(Comparator.comparingLong(
                                group -> legend.key(group.get(0)).number(axes.get(0))))
                        .toList()
                : groups;
    }

    /** The cell of this series in that row. */
    public Optional<T> at(List<T> row, List<T> series) {
        Key place = legend.key(row.get(0)).only(rowAxes);
        return series.stream()
                .filter(cell -> legend.key(cell).only(rowAxes).equals(place))
                .findFirst();
    }

    /** Where a cell stands on a row axis of numbers. */
    public long position(T cell) {
        return legend.key(cell).number(rowAxes.get(0));
    }

    public String name(T cell) {
        return legend.name(cell, axes());
    }

    public List<Sample> samples() {
        return cells.stream().flatMap(cell -> legend.sample(cell).stream()).toList();
    }

    /** For a chart, which must stand alone. */
    public String caption(List<? extends Gauge<T>> gauges) {
        return Words.joined(" ", facts(gauges), String.join(" ", notes()));
    }

    public List<String> notes() {
        return legend.notes(this);
    }

    /** What the legend says of the cells, and where any published figures are from. */
    public String facts(List<? extends Gauge<T>> gauges) {
        List<String> sources = cells.stream()
                .flatMap(cell -> gauges.stream().flatMap(gauge -> gauge.published(cell).stream()))
                .map(Reference::source)
                .distinct()
                .toList();
        return Words.joined(
                " ",
                legend.caption(this),
                sources.isEmpty() ? "" : "Published: " + Words.and(sources) + ", on other hardware.");
    }

    public List<T> cells() {
        return cells;
    }

    public List<String> rowAxes() {
        return rowAxes;
    }

    public List<String> seriesAxes() {
        return seriesAxes;
    }

    public List<String> axes() {
        return Stream.concat(rowAxes.stream(), seriesAxes.stream()).toList();
    }

    public Legend<T> legend() {
        return legend;
    }
}
