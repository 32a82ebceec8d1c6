package hashbench.report;

import hashbench.report.Document.Block;
import hashbench.report.Document.Prominence;
import hashbench.report.Document.Section;
import hashbench.report.Document.Text;
import hashbench.study.Attempt;
import hashbench.study.Exhibit;
import hashbench.study.Exhibit.Layout;
import hashbench.study.Quantity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** One view of a study file, drawn in each of the layouts that it asks for. */
final class ExhibitSection {
    private ExhibitSection() {}

    /** Empty if none of its cells has figures. */
    static Optional<Section> of(Attempt attempt, Exhibit exhibit, Prominence prominence) {
        StudyGrid grid = new StudyGrid(attempt, exhibit);
        if (grid.cells().isEmpty()) {
            return Optional.empty();
        }
        List<Block> blocks = new ArrayList<>();
        exhibit.note().ifPresent(note -> blocks.add(new Text(note)));
        exhibit.layouts().forEach(layout -> blocks.addAll(blocks(grid, exhibit, layout)));
        boolean hasTable = blocks.stream().anyMatch(Table.class::isInstance);
        return Optional.of(new Section(
                exhibit.title(),
                exhibit.folded() ? Prominence.FOLDED : hasTable ? prominence : Prominence.PAGE,
                blocks));
    }

    /** A chart has room for one metric, and draws the first. */
    private static List<? extends Block> blocks(StudyGrid grid, Exhibit exhibit, Layout layout) {
        List<Quantity> quantities = exhibit.quantities();
        return switch (layout) {
            case TABLE -> new StudyTables(grid, quantities).means();
            case REPEATS -> new StudyTables(grid, quantities).repeats();
            case BARS ->
                new StudyCharts(grid, exhibit.title(), quantities.get(0))
                        .bars().stream().toList();
            case LINES ->
                new StudyCharts(grid, exhibit.title(), quantities.get(0))
                        .lines().stream().toList();
            case TURNS -> StudyCharts.turns(grid, exhibit.title()).stream().toList();
            case QUALITY ->
                grid.cells().stream()
                        .filter(cell -> cell.tally().isPresent())
                        .collect(
                                Collectors.groupingBy(cell -> cell.run().id(), LinkedHashMap::new, Collectors.toList()))
                        .values()
                        .stream()
                        .flatMap(cells -> new QualityReport(cells.get(0).run())
                                        .blocksOf(cells.stream()
                                                .flatMap(cell -> cell.tally().stream())
                                                .toList())
                                        .stream())
                        .toList();
        };
    }
}
