package hashbench.report.grid;

import hashbench.report.document.Numbers;
import hashbench.report.document.Section;
import hashbench.report.document.Table;
import hashbench.report.grid.Gauge.Reference;
import hashbench.result.Key;
import hashbench.result.Sample;
import hashbench.support.Groups;
import hashbench.support.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A grid as tables: a column for each series and gauge, with any published figures beside ours. */
public record GridTables(Grid grid, List<Gauge> gauges) {
    /** In characters. */
    private static final int TABLE_WIDTH = 100;

    private static final int ENTRY_WIDTH = 14;
    private static final String PUBLISHED = "Published";

    /** The tables of a run's samples, with a line that says what the entries are, and one for each doubt. */
    public static void addTo(Section section, Grid grid, Gauge gauge, String unit) {
        section.addAll(new GridTables(grid, List.of(gauge)).tables())
                .text(Words.joined(" ", unit + ", ± the 95% interval.", grid.facts(List.of())))
                .notes(Labels.versionNotes(grid.cells()))
                .notes(CellText.legend(grid.cells(), "* "));
    }

    /** Several, if there are too many series for one. */
    public List<Table> tables() {
        List<List<Sample>> rows = grid.rows();
        Table.Builder<List<Sample>> names =
                Table.over(rows).text(grid.heading(), row -> grid.name(row.get(0), grid.rowAxes()));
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

    private Table columns(List<List<Sample>> rows, List<Sample> series) {
        String name = grid.name(series.get(0), grid.seriesAxes());
        Map<Key, List<Sample>> byRow = Groups.by(series, this::rowOf);
        Table.Builder<Optional<Sample>> table = Table.over(rows.stream()
                .map(row -> byRow.getOrDefault(rowOf(row.get(0)), List.of()).stream()
                        .findFirst())
                .toList());
        for (Gauge gauge : gauges) {
            table.numbers(
                    gauges.size() > 1 || name.isEmpty() ? Words.joined(" ", name, gauge.label()) : name,
                    cell -> cell.map(gauge::entry).orElse("-"));
            table.numbers(
                    PUBLISHED,
                    cell -> cell.map(gauge.published())
                            .map(GridTables::published)
                            .orElse(""));
        }
        return table.build();
    }

    private Key rowOf(Sample cell) {
        return cell.cell().only(grid.rowAxes());
    }

    private static String published(List<Reference> figures) {
        return figures.stream()
                .map(figure ->
                        Numbers.asPrinted(figure.value()) + (figures.size() > 1 ? " (" + figure.source() + ")" : ""))
                .collect(Collectors.joining(", "));
    }
}
