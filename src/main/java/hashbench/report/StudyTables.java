package hashbench.report;

import hashbench.report.Document.Block;
import hashbench.report.Document.Text;
import hashbench.report.Table.Column;
import hashbench.result.Doubt;
import hashbench.result.Metric;
import hashbench.study.Observation;
import hashbench.study.Published;
import hashbench.study.Quantity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An exhibit as tables, with the published figures beside ours. */
record StudyTables(StudyGrid grid, List<Quantity> quantities) {
    private static final int MAX_COLUMNS = 8;
    private static final int MAX_REPEATS = 50;

    /** Several tables if there are too many series for one. */
    List<Block> means() {
        List<Observation> rows = grid.rows();
        Column names = Column.text(
                grid.rowAxes().size() == 1 ? Labels.heading(grid.rowAxes().get(0)) : "Cell", rows, grid::rowName);
        List<Block> tables = new ArrayList<>();
        List<Column> columns = new ArrayList<>(List.of(names));
        for (Observation series : grid.series()) {
            List<Column> own = quantities.stream()
                    .flatMap(quantity -> columns(series, quantity))
                    .toList();
            if (columns.size() > 1 && columns.size() + own.size() > MAX_COLUMNS + 2) {
                tables.add(new Table(columns));
                columns = new ArrayList<>(List.of(names));
            }
            columns.addAll(own);
        }
        tables.add(new Table(columns));
        return withNote(tables, (namesQuantity() ? "Means" : heading(quantities.get(0))) + ", ± the 95% interval.");
    }

    private boolean namesQuantity() {
        return quantities.size() > 1 || grid.series().size() == 1;
    }

    private String heading(Quantity quantity) {
        return grid.unit(quantity).heading(quantity);
    }

    private Stream<Column> columns(Observation series, Quantity quantity) {
        Unit unit = grid.unit(quantity);
        String name = (grid.seriesName(series) + (namesQuantity() ? " " + unit.heading(quantity) : "")).strip();
        Column measured = Column.numbers(
                name,
                grid.rows(),
                row -> grid.at(row, series)
                        .map(cell -> entry(cell, quantity, unit))
                        .orElse("-"));
        Column published = Column.numbers(
                "Published",
                grid.rows(),
                row -> grid.at(row, series)
                        .map(cell -> published(cell, quantity, unit))
                        .orElse(""));
        return Stream.of(measured, published)
                .filter(column -> !column.entries().stream().allMatch(String::isEmpty));
    }

    private String entry(Observation cell, Quantity quantity, Unit unit) {
        if (cell.sample().isPresent() && quantity.id().equals(Metric.ALLOCATION.id())) {
            return Entries.allocation(cell.sample().get());
        }
        return grid.estimate(cell, quantity, unit)
                .map(estimate -> cell.sample()
                        .map(sample -> Numbers.withMargin(estimate) + Entries.star(sample))
                        .orElse(Numbers.fine(estimate.value())))
                .orElse(Entries.UNAVAILABLE);
    }

    private String published(Observation cell, Quantity quantity, Unit unit) {
        List<Published> figures = grid.published(cell, quantity);
        return figures.stream()
                .map(figure -> Numbers.asPrinted(figure.value() * unit.factor())
                        + (figures.size() > 1 ? " (" + figure.source() + ")" : ""))
                .collect(Collectors.joining(", "));
    }

    /** A row for each fork, and one for their mean. */
    List<Block> repeats() {
        Quantity quantity = quantities.get(0);
        Unit unit = grid.unit(quantity);
        Map<String, List<String>> measured = new LinkedHashMap<>();
        Map<String, List<String>> published = new LinkedHashMap<>();
        for (Observation cell : grid.cells()) {
            measured.put(
                    grid.cellName(cell),
                    Stream.concat(
                                    Stream.of(entry(cell, quantity, unit)),
                                    Arrays.stream(quantity.values(cell))
                                            .mapToObj(value -> Numbers.round(value * unit.factor())))
                            .toList());
            grid.published(cell, quantity).stream()
                    .findFirst()
                    .ifPresent(figure -> published.put(
                            grid.cellName(cell),
                            Stream.concat(Stream.of(figure.value()), figure.repeats().stream())
                                    .map(value -> Numbers.round(value * unit.factor()))
                                    .toList()));
        }
        int longest = Stream.concat(measured.values().stream(), published.values().stream())
                .mapToInt(List::size)
                .max()
                .orElse(1);
        // Each list has its mean first, and the table has it last.
        List<Integer> rows = IntStream.concat(IntStream.range(1, Math.min(longest, MAX_REPEATS + 1)), IntStream.of(0))
                .boxed()
                .toList();
        List<Column> columns =
                new ArrayList<>(List.of(Column.text("Repeat", rows, row -> row == 0 ? "Mean" : row.toString())));
        measured.forEach((name, entries) -> {
            columns.add(Column.numbers(name, rows, row -> row < entries.size() ? entries.get(row) : ""));
            List<String> theirs = published.getOrDefault(name, List.of());
            columns.add(Column.numbers("Published", rows, row -> row < theirs.size() ? theirs.get(row) : ""));
        });
        return withNote(List.of(new Table(columns)), unit.heading(quantity) + ". Each repeat of ours is a new JVM.");
    }

    private List<Block> withNote(List<Block> tables, String meaning) {
        List<String> doubts = grid.samples().stream()
                .flatMap(sample -> sample.doubts().stream())
                .distinct()
                .sorted()
                .map(Doubt::label)
                .toList();
        String star = doubts.isEmpty() ? "" : " *: a fork was " + String.join(" or ", doubts) + ".";
        return Stream.concat(tables.stream(), Stream.of(new Text(meaning + " " + grid.caption(quantities) + star)))
                .toList();
    }
}
