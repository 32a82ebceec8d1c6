package hashbench.report.study;

import hashbench.report.document.Chart;
import hashbench.report.document.Page;
import hashbench.report.document.Section;
import hashbench.report.document.Section.Prominence;
import hashbench.report.document.Table;
import hashbench.report.grid.CellText;
import hashbench.report.grid.Gauge;
import hashbench.report.grid.Grid;
import hashbench.report.grid.GridCharts;
import hashbench.report.grid.GridCharts.Spacing;
import hashbench.report.grid.GridTables;
import hashbench.report.grid.Labels;
import hashbench.report.why.CurveChart;
import hashbench.result.Axis;
import hashbench.result.Sample;
import hashbench.study.Attempt;
import hashbench.study.Exhibit;
import hashbench.study.Exhibit.Layout;
import hashbench.study.Selector;
import hashbench.support.Groups;
import hashbench.support.Words;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One view of a study file, drawn in each of the layouts that it asks for. */
final class ExhibitSection {
    private static final int MAX_REPEATS = 50;

    /** Where they are not on the rows or the series, a caption names them. */
    private static final List<String> TOLD =
            List.of(Axis.ALGORITHM, Axis.PROVIDER, Axis.WORKLOAD, Axis.SIZE, Axis.PAYLOAD, Axis.LOOPS, Axis.THREADS);

    private final Exhibit exhibit;
    private final Grid grid;

    /** A chart has room for one metric, and draws the first. */
    private final List<StudyGauge> gauges;

    ExhibitSection(Attempt attempt, Exhibit exhibit) {
        List<Sample> cells = attempt.samples().stream()
                .filter(cell -> cell.hasFigures() && attempt.selects(exhibit.cells(), cell))
                .toList();
        List<String> varying = Axis.varyingIn(Sample.cellsOf(cells), Selector.axesOf(Sample.cellsOf(cells)));
        List<String> asked = exhibit.rows().isEmpty() ? varying : exhibit.rows();
        // A speed belongs to a library as much as to an algorithm, so the provider goes where the algorithm does.
        List<String> rows = asked.isEmpty() || asked.contains(Axis.ALGORITHM) ? withHash(asked) : asked;
        List<String> series =
                varying.stream().filter(axis -> !rows.contains(axis)).toList();
        this.exhibit = exhibit;
        Grid plain = Grid.of(
                cells,
                rows,
                series.contains(Axis.ALGORITHM) && !rows.contains(Axis.PROVIDER) ? withHash(series) : series,
                new Labels(attempt.runs(), Sample.cellsOf(cells), Axis.ALL)::of);
        String shared = cells.isEmpty()
                ? ""
                : new Labels(attempt.runs(), Sample.cellsOf(cells), List.of())
                        .of(plain.where().only(TOLD));
        this.grid = plain.withCaption(shared.isEmpty() ? "" : shared + ".");
        this.gauges = exhibit.quantities().stream()
                .map(quantity -> StudyGauge.of(attempt, quantity, cells))
                .toList();
    }

    private static List<String> withHash(List<String> axes) {
        return Stream.concat(Stream.of(Axis.ALGORITHM, Axis.PROVIDER), axes.stream())
                .distinct()
                .toList();
    }

    boolean hasFigures() {
        return !grid.cells().isEmpty();
    }

    void addTo(Page page, Prominence prominence) {
        boolean hasTable =
                !Collections.disjoint(exhibit.layouts(), List.of(Layout.TABLE, Layout.REPEATS, Layout.QUALITY));
        Section section = page.section(
                        exhibit.title(), exhibit.folded() ? Prominence.FOLDED : hasTable ? prominence : Prominence.PAGE)
                .text(exhibit.note().orElse(""));
        exhibit.layouts().forEach(layout -> add(section, layout));
    }

    private void add(Section section, Layout layout) {
        switch (layout) {
            case TABLE -> addMeans(section);
            case REPEATS -> addRepeats(section, gauges.get(0));
            case BARS ->
                section.addAll(new GridCharts(grid, "bars", exhibit.title())
                        .bars(gauges.get(0).gauge()));
            case LINES ->
                section.addAll(new GridCharts(
                                keeping(cell ->
                                        !cell.cell().get(grid.rowAxes().get(0)).isEmpty()),
                                "lines",
                                exhibit.title())
                        .lines(gauges.get(0).gauge(), Spacing.BY_RANGE, Spacing.BY_RANGE, List.of()));
            case TURNS -> section.addAll(turns());
            case QUALITY ->
                Groups.of(
                                keeping(cell -> cell.tally().isPresent()).cells(),
                                cell -> cell.run().id())
                        .forEach(cells -> new QualityReport(cells.get(0).run()).addTo(section, cells));
        }
    }

    /** A cell that was profiled cold has a chart of its own, with its steps named. */
    private List<Chart> turns() {
        List<Chart> curves = grid.cells().stream()
                .flatMap(cell -> CurveChart.of(cell, grid.name(cell, grid.axes())).stream())
                .toList();
        return curves.size() == grid.cells().size()
                ? curves
                : new GridCharts(
                                keeping(cell -> !cell.forks().isEmpty())
                                        .withRowAxes(List.of())
                                        .withSeriesAxes(grid.axes()),
                                "turns",
                                exhibit.title())
                        .turns();
    }

    private Grid keeping(Predicate<Sample> test) {
        return grid.withCells(grid.cells().stream().filter(test).toList());
    }

    private List<Gauge> allGauges() {
        return gauges.stream().map(StudyGauge::gauge).toList();
    }

    private void addMeans(Section section) {
        boolean columnsNameIt = gauges.size() > 1 || grid.series().size() == 1;
        explain(
                section.addAll(new GridTables(grid, allGauges()).tables()),
                (columnsNameIt ? "Means" : allGauges().get(0).label()) + ", ± the 95% interval.");
    }

    /** A row for each fork, and one for their mean. */
    private void addRepeats(Section section, StudyGauge gauge) {
        int longest = grid.cells().stream()
                .mapToInt(cell -> Math.max(
                        gauge.repeats(cell).size(), gauge.publishedRepeats(cell).size()))
                .max()
                .orElse(1);
        // Each list has its mean first, and the table has it last.
        List<Integer> rows = IntStream.concat(IntStream.range(1, Math.min(longest, MAX_REPEATS + 1)), IntStream.of(0))
                .boxed()
                .toList();
        Table.Builder<Integer> table = Table.over(rows).text("Repeat", row -> row == 0 ? "Mean" : row.toString());
        Function<List<String>, Function<Integer, String>> column =
                entries -> row -> row < entries.size() ? entries.get(row) : "";
        grid.cells()
                .forEach(cell -> table.numbers(grid.name(cell, grid.axes()), column.apply(gauge.repeats(cell)))
                        .numbers("Published", column.apply(gauge.publishedRepeats(cell))));
        explain(section.add(table.build()), gauge.gauge().label() + ". Each repeat of ours is a new JVM.");
    }

    private void explain(Section section, String meaning) {
        Stream<String> settings = Groups.of(grid.cells(), cell -> cell.run().id()).stream()
                .flatMap(part -> Labels.settings(part.get(0).run(), Sample.cellsOf(part)).stream());
        section.text(Words.joined(" ", meaning, grid.facts(allGauges())))
                .notes(Labels.versionNotes(grid.cells()))
                .notes(settings.distinct().toList())
                .notes(CellText.legend(grid.cells(), "* "));
    }
}
