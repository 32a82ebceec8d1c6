package hashbench.report.grid;

import hashbench.report.document.Chart;
import hashbench.report.document.Chart.Bar;
import hashbench.report.document.Chart.Line;
import hashbench.report.document.Chart.Point;
import hashbench.report.document.Chart.XAxis;
import hashbench.report.document.Chart.YAxis;
import hashbench.report.document.Numbers;
import hashbench.report.document.Unit;
import hashbench.result.Axis;
import hashbench.result.Fork;
import hashbench.result.Key;
import hashbench.result.Metric;
import hashbench.result.Sample;
import hashbench.result.Turn;
import hashbench.stats.Basis;
import hashbench.stats.Estimate;
import hashbench.stats.Series;
import hashbench.support.Groups;
import hashbench.support.Sizes;
import hashbench.support.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A grid as charts, with any published figures beside ours. {@code kind} is the stem of their file names. */
public record GridCharts(Grid grid, String kind, String title) {
    private static final int MAX_BARS = 60;
    private static final int MAX_LINES = 10;

    /** Dotted. */
    private static final int PUBLISHED_VARIANT = 2;

    /** How the values of an axis are spaced. */
    public enum Spacing {
        LINEAR,
        LOGARITHMIC,
        /** Logarithmic if the largest is over twenty times the smallest. */
        BY_RANGE;

        private boolean isLogarithmic(List<Line> lines, ToDoubleFunction<Point> part) {
            DoubleSummaryStatistics range = lines.stream()
                    .flatMap(line -> line.points().stream())
                    .mapToDouble(part)
                    .summaryStatistics();
            return this == BY_RANGE ? range.getMin() > 0 && range.getMax() > 20 * range.getMin() : this == LOGARITHMIC;
        }
    }

    /** Lines along a parameter of numbers, where the grid has one. Otherwise bars. */
    public List<Chart> ofBenchmarks(Gauge gauge) {
        return grid.rowAxes().isEmpty() ? bars(gauge) : lines(gauge, Spacing.BY_RANGE, Spacing.BY_RANGE, List.of());
    }

    /** One bar for each cell, in their order. No chart if all are 0. */
    public List<Chart> bars(Gauge gauge) {
        List<Bar> bars = new ArrayList<>();
        for (Sample cell : grid.cells()) {
            String name = grid.name(cell, grid.axes()) + CellText.star(cell);
            gauge.figure()
                    .apply(cell)
                    .ifPresent(series -> bars.add(new Bar(
                            name,
                            CellText.colour(cell),
                            series.mean(),
                            series.basis() == Basis.FORKS
                                    ? Arrays.stream(series.numbers()).boxed().toList()
                                    : List.of())));
            gauge.published()
                    .apply(cell)
                    .forEach(figure -> bars.add(new Bar(
                            "published, " + figure.source(), Chart.GUIDE, Estimate.of(figure.value()), List.of())));
        }
        if (bars.stream().allMatch(bar -> bar.estimate().value() == 0)) {
            return List.of();
        }
        String caption = Words.joined(
                " ",
                firstOf(bars.size(), MAX_BARS),
                "Bars: mean." + intervals(" Lines: "),
                bars.stream().allMatch(bar -> bar.forks().isEmpty()) ? "" : "Dots: forks.",
                doubts("*:", grid),
                caption(grid, List.of(gauge)));
        return List.of(new Chart.Bars(
                kind,
                title,
                caption,
                gauge.label(),
                bars.stream().limit(MAX_BARS).toList(),
                List.of()));
    }

    /** A line for each series along the row axis, in as many charts as stay readable. {@code guides} are drawn in each. */
    public List<Chart> lines(Gauge gauge, Spacing x, Spacing y, List<Line> guides) {
        // Nothing says that a benchmark's parameter called size is in bytes.
        boolean inBytes = grid.rowAxes().contains(Axis.SIZE)
                && grid.cells().stream().allMatch(cell -> cell.algorithm().isPresent());
        DoubleFunction<String> format = value -> inBytes ? Sizes.format((long) value) : Numbers.tick(value);
        List<Double> ticks = grid.rows().stream()
                .map(row -> (double) grid.position(row.get(0)))
                .toList();
        boolean published = grid.cells().stream()
                .anyMatch(cell -> !gauge.published().apply(cell).isEmpty());
        List<List<List<Sample>>> pieces = Groups.pieces(grid.series(), MAX_LINES);
        List<Chart> charts = new ArrayList<>();
        for (List<List<Sample>> piece : pieces) {
            List<Line> lines = new ArrayList<>(guides);
            for (List<Sample> series : piece) {
                Line ours = line(series, piece.indexOf(series), published, points(series, gauge::estimate));
                List<Point> theirs = points(
                        series,
                        cell -> gauge.published().apply(cell).stream()
                                .findFirst()
                                .map(figure -> Estimate.of(figure.value())));
                lines.add(ours);
                lines.add(new Line(
                        grid.name(series.get(0), List.of(Axis.ALGORITHM)) + ", published",
                        ours.colour(),
                        PUBLISHED_VARIANT,
                        theirs));
            }
            lines.removeIf(line -> line.points().isEmpty());
            if (!lines.isEmpty()) {
                Grid shown = grid.only(piece);
                String part =
                        pieces.size() == 1 ? "" : " (" + (pieces.indexOf(piece) + 1) + " of " + pieces.size() + ")";
                String caption = Words.joined(
                        " ",
                        intervals("Upright lines: "),
                        doubts("Some points are", shown),
                        caption(shown, List.of(gauge)));
                XAxis across = new XAxis(grid.heading(), x.isLogarithmic(lines, Point::x), ticks, format);
                YAxis up = new YAxis(
                        gauge.label(), y.isLogarithmic(lines, point -> point.y().value()));
                charts.add(new Chart.Lines(kind, title + part, caption, across, up, lines, List.of()));
            }
        }
        return charts;
    }

    /** Every turn of the first fork of each series, so that a reader can see whether it was warm. All need forks. */
    public List<Chart> turns() {
        List<List<Sample>> shown = grid.series().stream().limit(MAX_LINES).toList();
        List<Sample> samples = grid.only(shown).cells();
        if (samples.isEmpty()) {
            return List.of();
        }
        Unit unit = Unit.ofTime(samples.stream()
                .mapToDouble(sample -> sample.mean(Metric.TIME))
                .min()
                .orElseThrow());
        List<Line> lines = IntStream.range(0, shown.size())
                .mapToObj(i -> line(
                        shown.get(i), i, false, turnsOf(samples.get(i).forks().get(0), unit)))
                .toList();
        boolean cold = samples.stream()
                .allMatch(sample -> sample.forks().get(0).warmup().isEmpty());
        return List.of(new Chart.Lines(
                kind,
                title,
                Words.joined(
                        " ",
                        firstOf(grid.series().size(), MAX_LINES),
                        "Every turn of each cell's first fork.",
                        caption(grid.only(shown), List.of())),
                new XAxis(
                        "Seconds of " + (samples.get(0).cell().isBenchmark() ? "work" : "hashing")
                                + (cold ? "" : ": warm-up before 0, measured after 0"),
                        false,
                        List.of(),
                        Numbers::tick),
                new YAxis(unit.symbol() + " per " + WorkUnit.of(samples).noun() + " (less is faster)", true),
                lines,
                List.of()));
    }

    private static List<Point> turnsOf(Fork fork, Unit unit) {
        List<Point> points = new ArrayList<>();
        long nanos = -Turn.sum(fork.warmup()).nanos();
        for (Turn turn :
                Stream.concat(fork.warmup().stream(), fork.measured().stream()).toList()) {
            double time = turn.nanosPerHash() * (double) fork.cell().workers();
            points.add(new Point(((double) nanos + (double) turn.nanos() / 2) / 1e9, unit.convert(Estimate.of(time))));
            nanos += turn.nanos();
        }
        return points;
    }

    /** Where series are hashes, each has its algorithm's colour, and dashes tell the rest apart. Otherwise colours do. */
    private Line line(List<Sample> series, int index, boolean dotsAreTaken, List<Point> points) {
        Sample first = series.get(0);
        String name = grid.name(first, grid.seriesAxes());
        if (first.algorithm().isEmpty() || !grid.seriesAxes().contains(Axis.ALGORITHM)) {
            return new Line(name.isEmpty() ? "measured" : name, index, 0, points);
        }
        Function<Sample, Key> rest = cell -> cell.cell().only(grid.seriesAxes()).without(List.of(Axis.ALGORITHM));
        int variant = grid.cells().stream().map(rest).distinct().toList().indexOf(rest.apply(first));
        return new Line(
                name,
                CellText.colour(first),
                dotsAreTaken && variant >= PUBLISHED_VARIANT ? variant + 1 : variant,
                points);
    }

    private List<Point> points(List<Sample> series, Function<Sample, Optional<Estimate>> value) {
        return series.stream()
                .flatMap(cell -> value.apply(cell).map(y -> new Point((double) grid.position(cell), y)).stream())
                .sorted(Comparator.comparingDouble(Point::x))
                .toList();
    }

    /** JMH's own are of another kind, which the caption names. */
    private String intervals(String lead) {
        List<Basis> kinds = grid.cells().stream()
                .flatMap(cell -> cell.series(cell.metric()).map(Series::basis).stream())
                .toList();
        return kinds.contains(Basis.ITERATIONS)
                ? lead + "interval."
                : kinds.contains(Basis.FORKS) ? lead + "95% interval." : "";
    }

    private static String caption(Grid shown, List<Gauge> gauges) {
        return Words.joined(" ", shown.facts(gauges), String.join(" ", Labels.versionNotes(shown.cells())));
    }

    private String doubts(String lead, Grid shown) {
        List<String> doubts = CellText.doubtsAmong(shown.cells());
        return doubts.isEmpty() ? "" : lead + " in doubt (" + String.join(", ", doubts) + ").";
    }

    private static String firstOf(int all, int most) {
        return all > most ? "Only the first " + most + " of " + all + " are drawn." : "";
    }
}
