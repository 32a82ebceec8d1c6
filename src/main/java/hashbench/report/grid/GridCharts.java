package hashbench.report.grid;

import hashbench.report.document.Chart;
import hashbench.report.document.Chart.Bar;
import hashbench.report.document.Chart.Line;
import hashbench.report.document.Chart.Point;
import hashbench.report.document.Chart.XAxis;
import hashbench.report.document.Chart.YAxis;
import hashbench.report.document.Numbers;
import hashbench.report.document.Numbers.TimeUnit;
import hashbench.report.document.Words;
import hashbench.result.Axis;
import hashbench.result.Estimate;
import hashbench.result.Fork;
import hashbench.result.JmhRow;
import hashbench.result.Key;
import hashbench.result.Metric;
import hashbench.result.Sample;
import hashbench.result.Turn;
import hashbench.support.Groups;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A grid as charts, with any published figures beside ours. {@code kind} is the stem of their file names. */
public record GridCharts<T>(Grid<T> grid, String kind, String title) {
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

    /** One bar for each cell, in their order. No chart if all are 0. */
    public List<Chart> bars(Gauge<T> gauge) {
        List<Bar> bars = new ArrayList<>();
        for (T cell : grid.cells()) {
            String name = grid.name(cell)
                    + grid.legend().sample(cell).map(CellText::star).orElse("");
            gauge.estimate(cell)
                    .ifPresent(mean ->
                            bars.add(new Bar(name, grid.legend().colour(cell).orElse(0), mean, gauge.forks(cell))));
            gauge.published(cell)
                    .forEach(figure -> bars.add(
                            new Bar("published, " + figure.source(), Chart.GUIDE, exactly(figure.value()), List.of())));
        }
        if (bars.stream().allMatch(bar -> bar.estimate().value() == 0)) {
            return List.of();
        }
        String caption = Words.joined(
                " ",
                firstOf(bars.size(), MAX_BARS),
                "Bars: mean. Lines: " + interval() + ".",
                bars.stream().allMatch(bar -> bar.forks().isEmpty()) ? "" : "Dots: forks.",
                doubts("*:", grid),
                grid.caption(List.of(gauge)));
        return List.of(new Chart.Bars(
                kind,
                title,
                caption,
                gauge.label(),
                bars.stream().limit(MAX_BARS).toList(),
                List.of()));
    }

    /** A line for each series along the row axis, in as many charts as stay readable. {@code guides} are drawn in each. */
    public List<Chart> lines(Gauge<T> gauge, Spacing x, Spacing y, List<Line> guides) {
        String axis = grid.rowAxes().get(0);
        List<Double> ticks = grid.rows().stream()
                .map(row -> (double) grid.position(row.get(0)))
                .toList();
        boolean published =
                grid.cells().stream().anyMatch(cell -> !gauge.published(cell).isEmpty());
        List<List<List<T>>> pieces = Groups.pieces(grid.series(), MAX_LINES);
        List<Chart> charts = new ArrayList<>();
        for (List<List<T>> piece : pieces) {
            List<Line> lines = new ArrayList<>(guides);
            for (List<T> series : piece) {
                Line ours = line(series, piece.indexOf(series), published, points(series, gauge::estimate));
                List<Point> theirs = points(
                        series,
                        cell -> gauge.published(cell).stream().findFirst().map(figure -> exactly(figure.value())));
                lines.add(ours);
                lines.add(new Line(
                        grid.legend().name(series.get(0), List.of(Axis.ALGORITHM)) + ", published",
                        ours.colour(),
                        PUBLISHED_VARIANT,
                        theirs));
            }
            lines.removeIf(line -> line.points().isEmpty());
            if (!lines.isEmpty()) {
                Grid<T> shown = grid.of(piece);
                charts.add(new Chart.Lines(
                        kind,
                        title
                                + (pieces.size() == 1
                                        ? ""
                                        : " (" + (pieces.indexOf(piece) + 1) + " of " + pieces.size() + ")"),
                        Words.joined(
                                " ",
                                "Upright lines: " + interval() + ".",
                                doubts("Some points are", shown),
                                shown.caption(List.of(gauge))),
                        new XAxis(
                                grid.legend().heading(grid.rowAxes()),
                                x.isLogarithmic(lines, Point::x),
                                ticks,
                                value -> grid.legend().tick(axis, value)),
                        new YAxis(
                                gauge.label(),
                                y.isLogarithmic(lines, point -> point.y().value())),
                        lines));
            }
        }
        return charts;
    }

    /** Every turn of the first fork of each series, so that a reader can see whether it was warm. All need samples. */
    public List<Chart> turns() {
        List<List<T>> shown = grid.series().stream().limit(MAX_LINES).toList();
        List<Sample> samples = grid.of(shown).samples();
        if (samples.isEmpty()) {
            return List.of();
        }
        TimeUnit unit = TimeUnit.fitting(samples.stream()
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
                        grid.of(shown).caption(List.of())),
                new XAxis(
                        "Seconds of " + (samples.get(0).cell().isBenchmark() ? "work" : "hashing")
                                + (cold ? "" : ": warm-up before 0, measured after 0"),
                        false,
                        List.of(),
                        Numbers::tick),
                new YAxis(unit.symbol() + " per " + WorkUnit.of(samples).noun() + " (less is faster)", true),
                lines));
    }

    private static List<Point> turnsOf(Fork fork, TimeUnit unit) {
        List<Point> points = new ArrayList<>();
        long nanos = -Turn.sum(fork.warmup()).nanos();
        for (Turn turn :
                Stream.concat(fork.warmup().stream(), fork.measured().stream()).toList()) {
            double time = turn.nanosPerHash() * (double) Metric.workers(fork.cell());
            points.add(new Point(((double) nanos + (double) turn.nanos() / 2) / 1e9, unit.convert(exactly(time))));
            nanos += turn.nanos();
        }
        return points;
    }

    /** Where series are hashes, each has its algorithm's colour, and dashes tell the rest apart. Otherwise colours do. */
    private Line line(List<T> series, int index, boolean dotsAreTaken, List<Point> points) {
        T first = series.get(0);
        String name = grid.legend().name(first, grid.seriesAxes());
        OptionalInt colour = grid.legend().colour(first);
        if (colour.isEmpty() || !grid.seriesAxes().contains(Axis.ALGORITHM)) {
            return new Line(name.isEmpty() ? "measured" : name, index, 0, points);
        }
        Function<T, Key> rest =
                cell -> grid.legend().key(cell).only(grid.seriesAxes()).without(List.of(Axis.ALGORITHM));
        int variant = grid.cells().stream().map(rest).distinct().toList().indexOf(rest.apply(first));
        return new Line(
                name, colour.getAsInt(), dotsAreTaken && variant >= PUBLISHED_VARIANT ? variant + 1 : variant, points);
    }

    private List<Point> points(List<T> series, Function<T, Optional<Estimate>> value) {
        return series.stream()
                .flatMap(cell -> value.apply(cell).map(y -> new Point((double) grid.position(cell), y)).stream())
                .sorted(Comparator.comparingDouble(Point::x))
                .toList();
    }

    /** Those of a JMH file may be of another kind, which its caption names. */
    private String interval() {
        return grid.cells().get(0) instanceof JmhRow ? "interval" : "95% interval";
    }

    private String doubts(String lead, Grid<T> shown) {
        List<String> doubts = CellText.doubtsAmong(shown.samples());
        return doubts.isEmpty() ? "" : lead + " in doubt (" + String.join(", ", doubts) + ").";
    }

    private static String firstOf(int all, int most) {
        return all > most ? "Only the first " + most + " of " + all + " are drawn." : "";
    }

    private static Estimate exactly(double value) {
        return new Estimate(value, Optional.empty());
    }
}
