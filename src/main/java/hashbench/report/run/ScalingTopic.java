package hashbench.report.run;

import hashbench.report.document.Chart;
import hashbench.report.document.Chart.Line;
import hashbench.report.document.Chart.Point;
import hashbench.report.document.Numbers;
import hashbench.report.document.Page;
import hashbench.report.document.Section;
import hashbench.report.document.Section.Prominence;
import hashbench.report.document.Table;
import hashbench.report.grid.CellText;
import hashbench.report.grid.Gauge;
import hashbench.report.grid.Grid;
import hashbench.report.grid.GridCharts;
import hashbench.report.grid.GridCharts.Spacing;
import hashbench.report.grid.Labels;
import hashbench.report.grid.Ratios;
import hashbench.report.grid.WorkUnit;
import hashbench.result.Axis;
import hashbench.result.Metric;
import hashbench.result.Sample;
import hashbench.stats.Estimate;
import hashbench.stats.Series;
import hashbench.support.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** How much do more threads, or more processes, help? {@code bases} is the row of the baseline. */
record ScalingTopic(Grid grid, List<Sample> bases, Labels labels, String axis) {

    /** A series that lacks the baseline's count has nothing to be compared with, and is left out. */
    static Page of(Grid whole, List<Sample> bases, Labels labels) {
        return new ScalingTopic(
                        whole.only(whole.series().stream()
                                .filter(series -> whole.at(bases, series).isPresent())
                                .toList()),
                        bases,
                        labels,
                        whole.rowAxes().get(0))
                .page();
    }

    private Page page() {
        String title = "Scaling with " + axis + ": " + labels.of(grid.where());
        List<Sample> rows = grid.cells();
        List<Point> ideal = grid.rows().stream()
                .map(row -> new Point((double) grid.position(row.get(0)), Estimate.of(ideal(row.get(0)))))
                .toList();
        Table table = Table.over(rows)
                .text("Hash", this::name)
                .numbers(Words.capitalised(axis), sample -> sample.cell().get(axis))
                .numbers(
                        "Total MB/s",
                        sample -> WorkUnit.of(sample.cell()).speed() == Metric.THROUGHPUT
                                ? CellText.throughput(sample)
                                : "")
                .numbers(
                        "Total " + WorkUnit.of(rows).rateUnit(),
                        sample ->
                                Numbers.withMargin(sample.estimate(Metric.RATE).orElseThrow()))
                .numbers("Speed-up", sample -> bases.contains(sample) ? "baseline" : Numbers.ratio(speedUp(sample)))
                .numbers(
                        "Efficiency", sample -> Math.round(100 * speedUp(sample).value() / ideal(sample)) + "%")
                .text("Doubts", ScalingTopic::doubts)
                .build();
        Page page = Page.untitled();
        page.finding(finding());
        Section section = page.section(title, Prominence.ANSWER);
        Ratios.addSpeeds(section, rows, sample -> grid.transposed().at(List.of(sample), bases));
        section.addAll(new GridCharts(grid, axis, title)
                        .lines(
                                gauge(),
                                Spacing.LINEAR,
                                Spacing.LINEAR,
                                List.of(new Line("ideal", Chart.GUIDE, 1, ideal))))
                .add(table)
                .note("Efficiency is the speed-up divided by the ideal one.")
                .notes(Labels.versionNotes(grid.cells()))
                .notes(CellText.legend(rows, ""));
        return page;
    }

    private Gauge gauge() {
        return new Gauge(
                "Speed-up over " + labels.value(bases.get(0).cell(), axis),
                sample -> Optional.of(Series.of("x", speedUp(sample))),
                sample -> List.of());
    }

    private String finding() {
        List<Sample> last = grid.rows().get(grid.rows().size() - 1);
        List<Sample> most = (bases.contains(last.get(0)) ? grid.rows().get(0) : last)
                .stream()
                        .sorted(Comparator.comparingDouble(
                                sample -> speedUp(sample).value()))
                        .toList();
        Sample best = most.get(most.size() - 1);
        String range = most.size() == 1 ? outcome(best) : "between " + outcome(most.get(0)) + " and " + outcome(best);
        return "With " + labels.value(best.cell(), axis) + " against " + grid.position(bases.get(0)) + " on "
                + best.run().host().cores() + " cores, the speed-up is " + range + ".";
    }

    private String outcome(Sample sample) {
        return Numbers.ratio(speedUp(sample)) + " for " + name(sample);
    }

    private static String doubts(Sample sample) {
        return Words.joined(
                ", ",
                sample.cell().workers() > sample.run().host().cores() ? "more than the cores" : "",
                CellText.doubts(sample));
    }

    private String name(Sample sample) {
        return grid.name(sample, Axis.CONTENDER);
    }

    private double ideal(Sample sample) {
        return (double) grid.position(sample) / (double) grid.position(bases.get(0));
    }

    private Estimate speedUp(Sample sample) {
        return sample.speedOver(grid.transposed().at(List.of(sample), bases).orElseThrow());
    }
}
