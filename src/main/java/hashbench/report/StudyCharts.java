package hashbench.report;

import hashbench.report.Chart.Bar;
import hashbench.report.Chart.Line;
import hashbench.report.Chart.Point;
import hashbench.report.Chart.XAxis;
import hashbench.report.Chart.YAxis;
import hashbench.report.Numbers.TimeUnit;
import hashbench.result.Axis;
import hashbench.result.Estimate;
import hashbench.result.Metric;
import hashbench.study.Observation;
import hashbench.study.Published;
import hashbench.study.Quantity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** An exhibit as charts, with the published figures beside ours. */
record StudyCharts(StudyGrid grid, String title, Quantity quantity) {
    private static final int MAX_BARS = 60;
    private static final int MAX_LINES = 14;

    /** A wider range than this gets a logarithmic axis. */
    private static final int WIDE = 20;

    /** Dotted. */
    private static final int PUBLISHED_VARIANT = 2;

    Optional<Chart> bars() {
        Unit unit = grid.unit(quantity);
        List<Bar> bars = new ArrayList<>();
        for (Observation cell : grid.cells()) {
            List<Double> forks = cell.sample().isEmpty()
                    ? List.of()
                    : Arrays.stream(quantity.values(cell))
                            .mapToObj(value -> value * unit.factor())
                            .toList();
            grid.estimate(cell, quantity, unit)
                    .ifPresent(
                            mean -> bars.add(new Bar(grid.cellName(cell), StudyGrid.colourOfHash(cell), mean, forks)));
            grid.published(cell, quantity)
                    .forEach(figure -> bars.add(
                            new Bar("published, " + figure.source(), Palette.GUIDE, exactly(figure, unit), List.of())));
        }
        if (bars.stream().allMatch(bar -> bar.estimate().value() == 0)) {
            return Optional.empty();
        }
        return Optional.of(new Chart.Bars(
                "bars",
                title,
                caption(bars.size(), MAX_BARS, "Bars: mean. Lines: 95% interval. Dots: forks. "),
                unit.heading(quantity),
                bars.stream().limit(MAX_BARS).toList(),
                List.of()));
    }

    Optional<Chart> lines() {
        Unit unit = grid.unit(quantity);
        String axis = grid.rowAxes().get(0);
        List<Observation> rows = grid.rows().stream()
                .filter(row -> !row.cell().get(axis).isEmpty())
                .sorted(Comparator.comparingLong(row -> row.cell().number(axis)))
                .toList();
        List<Line> lines = new ArrayList<>();
        List<Integer> colours = new ArrayList<>();
        for (Observation series : grid.series()) {
            List<Point> ours = new ArrayList<>();
            List<Point> theirs = new ArrayList<>();
            rows.stream().flatMap(row -> grid.at(row, series).stream()).forEach(cell -> {
                double x = (double) cell.cell().number(axis);
                grid.estimate(cell, quantity, unit).ifPresent(mean -> ours.add(new Point(x, mean)));
                grid.published(cell, quantity).stream()
                        .findFirst()
                        .ifPresent(figure -> theirs.add(new Point(x, exactly(figure, unit))));
            });
            int colour = grid.colour(series, colours.size());
            int twins = Collections.frequency(colours, colour);
            colours.add(colour);
            String name = grid.seriesName(series).isEmpty() ? "measured" : grid.seriesName(series);
            lines.add(new Line(name, colour, twins < PUBLISHED_VARIANT ? twins : twins + 1, ours));
            lines.add(new Line(
                    StudyGrid.name(series, List.of(Axis.ALGORITHM)) + ", published",
                    colour,
                    PUBLISHED_VARIANT,
                    theirs));
        }
        lines.removeIf(line -> line.points().isEmpty());
        if (lines.isEmpty()) {
            return Optional.empty();
        }
        List<Point> points =
                lines.stream().flatMap(line -> line.points().stream()).toList();
        XAxis x = new XAxis(
                Labels.heading(axis),
                isWide(points, Point::x),
                rows.stream().map(row -> (double) row.cell().number(axis)).toList(),
                Labels.ticks(axis));
        return Optional.of(new Chart.Lines(
                "lines",
                title,
                caption(lines.size(), MAX_LINES, "Upright lines: 95% interval. "),
                x,
                new YAxis(
                        unit.heading(quantity),
                        isWide(points, point -> point.y().value())),
                lines.stream().limit(MAX_LINES).toList()));
    }

    /** Every turn of each cell's first fork. */
    static Optional<Chart> turns(StudyGrid grid, String title) {
        List<Observation> cells = grid.cells().stream()
                .filter(cell -> cell.sample().isPresent())
                .limit(MAX_LINES)
                .toList();
        if (cells.isEmpty()) {
            return Optional.empty();
        }
        TimeUnit unit = TimeUnit.fitting(cells.stream()
                .mapToDouble(cell -> cell.sample().orElseThrow().mean(Metric.TIME))
                .min()
                .orElseThrow());
        List<Line> lines = IntStream.range(0, cells.size())
                .mapToObj(i -> new Line(
                        grid.cellName(cells.get(i)),
                        i,
                        0,
                        WarmUpSection.points(
                                cells.get(i).sample().orElseThrow().forks().get(0), unit)))
                .toList();
        return Optional.of(new Chart.Lines(
                "turns",
                title,
                "Every turn of each cell's first fork. " + grid.caption(List.of()),
                new XAxis("Seconds of hashing", false, List.of(), Numbers::tick),
                new YAxis(unit.symbol() + " per hash (less is faster)", true),
                lines));
    }

    private String caption(int all, int most, String marks) {
        return (all > most ? "Only the first " + most + " of " + all + " are drawn. " : "")
                + marks
                + grid.caption(List.of(quantity));
    }

    private static Estimate exactly(Published figure, Unit unit) {
        return new Estimate(figure.value() * unit.factor(), Optional.empty());
    }

    private static boolean isWide(List<Point> points, ToDoubleFunction<Point> part) {
        DoubleSummaryStatistics range = points.stream().mapToDouble(part).summaryStatistics();
        return range.getMin() > 0 && range.getMax() > WIDE * range.getMin();
    }
}
