package hashbench.report.grid;

import hashbench.report.document.Numbers;
import hashbench.report.document.Section;
import hashbench.report.document.Table;
import hashbench.report.document.Words;
import hashbench.report.grid.Gauge.Reference;
import hashbench.result.Key;
import hashbench.result.Sample;
import hashbench.support.Groups;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A grid as tables: a column for each series and gauge, with any published figures beside ours. */
public record GridTables<T>(Grid<T> grid, List<? extends Gauge<T>> gauges) {
    /** In characters. */
    private static final int TABLE_WIDTH = 100;

    private static final int ENTRY_WIDTH = 14;
    private static final String PUBLISHED = "Published";

    /** The tables of a run's samples, with a line that says what the entries are, and one for each doubt. */
    public static void addTo(Section section, Grid<Sample> grid, Gauge<Sample> gauge, String unit) {
        section.addAll(new GridTables<>(grid, List.of(gauge)).tables())
                .text(Words.joined(" ", unit + ", ± the 95% interval.", grid.facts(List.of())))
                .notes(grid.notes())
                .notes(CellText.legend(grid.cells(), "* "));
    }

    /** Several, if there are too many series for one. */
    public List<Table> tables() {
        List<List<T>> rows = grid.rows();
        Table.Builder<List<T>> names = Table.over(rows)
                .text(
                        grid.legend().heading(grid.rowAxes()),
                        row -> grid.legend().name(row.get(0), grid.rowAxes()));
        List<Table> series =
                grid.series().stream().map(one -> columns(rows, one)).toList();
        int widest = series.stream().mapToInt(GridTables::width).max().orElse(1);
        return Groups.pieces(series, Math.max(1, TABLE_WIDTH / widest)).stream()
                .map(piece -> piece.stream().reduce(names.build(), Table::beside))
                .toList();
    }

    private static int width(Table table) {
        return table.headings().stream()
                .mapToInt(heading ->
                        heading.equals(PUBLISHED) ? heading.length() : Math.max(heading.length(), ENTRY_WIDTH))
                .sum();
    }

    private Table columns(List<List<T>> rows, List<T> series) {
        String name = grid.legend().name(series.get(0), grid.seriesAxes());
        Map<Key, List<T>> byRow = Groups.by(series, this::rowOf);
        Table.Builder<Optional<T>> table = Table.over(rows.stream()
                .map(row -> byRow.getOrDefault(rowOf(row.get(0)), List.of()).stream()
                        .findFirst())
                .toList());
        for (Gauge<T> gauge : gauges) {
            table.numbers(
                    gauges.size() > 1 || name.isEmpty() ? Words.joined(" ", name, gauge.label()) : name,
                    cell -> cell.map(gauge::entry).orElse("-"));
            table.numbers(
                    PUBLISHED,
                    cell -> cell.map(gauge::published)
                            .map(GridTables::published)
                            .orElse(""));
        }
        return table.build();
    }

    private Key rowOf(T cell) {
        return grid.legend().key(cell).only(grid.rowAxes());
    }

    private static String published(List<Reference> figures) {
        return figures.stream()
                .map(figure ->
                        Numbers.asPrinted(figure.value()) + (figures.size() > 1 ? " (" + figure.source() + ")" : ""))
                .collect(Collectors.joining(", "));
    }
}
