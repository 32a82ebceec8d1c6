package hashbench.report;

import hashbench.report.Chart.Line;
import hashbench.report.Chart.Point;
import hashbench.report.Chart.YAxis;
import hashbench.report.Document.Block;
import hashbench.report.Document.Prominence;
import hashbench.report.Document.Section;
import hashbench.report.Document.Text;
import hashbench.report.Table.Column;
import hashbench.report.View.Grid;
import hashbench.result.Axis;
import hashbench.result.Estimate;
import hashbench.result.Metric;
import hashbench.result.Sample;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** How much do more threads, or more processes, help? */
final class ScalingTopic {
    private final Grid grid;
    private final Labels labels;
    private final String axis;

    private ScalingTopic(Grid grid, Labels labels) {
        this.grid = grid;
        this.labels = labels;
        this.axis = grid.view().rowAxes().get(0);
    }

    /** A series that lacks the smallest count has nothing to be compared with, and is left out. */
    static Topic of(Grid whole, Labels labels) {
        List<Sample> comparable = whole.series().stream()
                .filter(series -> whole.at(whole.rows().get(0), series).isPresent())
                .flatMap(series -> whole.along(series).stream())
                .toList();
        return new ScalingTopic(new Grid(whole.view(), whole.where(), comparable), labels).topic();
    }

    private Topic topic() {
        String title = "Scaling with " + axis + ": " + labels.of(grid.where());
        List<Sample> rows = grid.samples();
        List<Point> ideal = grid.rows().stream()
                .map(row -> new Point(
                        (double) row.number(axis),
                        new Estimate((double) row.number(axis) / fewest(), Optional.empty())))
                .toList();
        YAxis y = new YAxis("Speed-up over " + labels.value(grid.rows().get(0), axis), false);
        List<Block> blocks = new ArrayList<>(new GridBlocks(grid, labels)
                .charts(title, false, y, this::speedUp, List.of(new Line("ideal", Palette.GUIDE, 1, ideal))));
        blocks.add(new Table(List.of(
                Column.text("Hash", rows, this::name),
                Column.numbers(
                        Labels.heading(axis), rows, sample -> sample.cell().get(axis)),
                Column.numbers(
                        "Total MB/s",
                        rows,
                        sample ->
                                Work.of(sample.cell()).speed() == Metric.THROUGHPUT ? Entries.throughput(sample) : ""),
                Column.numbers(
                        "Total " + Work.of(rows).rateUnit(),
                        rows,
                        sample ->
                                Numbers.withMargin(sample.estimate(Metric.RATE).orElseThrow())),
                Column.numbers(
                        "Speed-up",
                        rows,
                        sample -> sample.equals(base(sample)) ? "baseline" : Numbers.ratio(speedUp(sample))),
                Column.numbers("Efficiency", rows, this::efficiency),
                Column.text("Doubts", rows, ScalingTopic::doubts))));
        blocks.add(new Text("Efficiency is the speed-up over the ideal one. " + Labels.versions(rows) + "."));
        blocks.addAll(Entries.legend(rows, ""));
        return new Topic(List.of(finding()), new Section(title, Prominence.ANSWER, blocks));
    }

    private String finding() {
        List<Sample> most = grid.samples().stream()
                .filter(sample -> sample.cell().number(axis)
                        == grid.rows().stream()
                                .mapToLong(row -> row.number(axis))
                                .max()
                                .orElseThrow())
                .sorted(Comparator.comparingDouble(sample -> speedUp(sample).value()))
                .toList();
        Sample worst = most.get(0);
        Sample best = most.get(most.size() - 1);
        String range = most.size() == 1 ? outcome(best) : "between " + outcome(worst) + " and " + outcome(best);
        return "With " + labels.value(best.cell(), axis) + " against "
                + grid.rows().get(0).get(axis) + " on " + best.host().cores() + " cores, the speed-up is " + range
                + ".";
    }

    private String outcome(Sample sample) {
        return Numbers.ratio(speedUp(sample)) + " for " + name(sample);
    }

    private static String doubts(Sample sample) {
        String doubts = Entries.doubts(sample);
        return Metric.workers(sample.cell()) > sample.host().cores()
                ? "more than the cores" + (doubts.isEmpty() ? "" : ", " + doubts)
                : doubts;
    }

    private String name(Sample sample) {
        return labels.of(sample.cell().only(Axis.CONTENDER));
    }

    private double fewest() {
        return (double) grid.rows().get(0).number(axis);
    }

    private Sample base(Sample sample) {
        return grid.at(grid.rows().get(0), sample.cell().only(Axis.CONTENDER)).orElseThrow();
    }

    private Estimate speedUp(Sample sample) {
        return sample.speedOver(base(sample));
    }

    private String efficiency(Sample sample) {
        return Math.round(100
                        * speedUp(sample).value()
                        * fewest()
                        / (double) sample.cell().number(axis)) + "%";
    }
}
