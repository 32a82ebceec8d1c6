package hashbench.report.run;

import hashbench.report.document.Numbers;
import hashbench.report.document.Page;
import hashbench.report.document.Section;
import hashbench.report.document.Section.Prominence;
import hashbench.report.document.Unit;
import hashbench.report.grid.Gauge;
import hashbench.report.grid.Grid;
import hashbench.report.grid.GridCharts;
import hashbench.report.grid.GridCharts.Spacing;
import hashbench.report.grid.GridTables;
import hashbench.report.grid.Labels;
import hashbench.result.Axis;
import hashbench.result.Metric;
import hashbench.result.Sample;
import hashbench.stats.Estimate;
import hashbench.stats.Statistics;
import hashbench.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Does the time per hash depend on how many hashes are measured? In a warm JVM it should not. */
final class LoopsTopic {
    private LoopsTopic() {}

    static Page of(Grid grid, List<Sample> bases, Labels labels) {
        String title = "Time by loop count: " + labels.of(grid.where());
        Unit unit = Unit.ofTime(grid.cells().stream()
                .mapToDouble(sample -> sample.mean(Metric.TIME))
                .max()
                .orElseThrow());
        Gauge time = Gauge.of(unit.symbol() + " per hash (less is faster)", Metric.TIME, unit.factor());
        Page page = Page.untitled();
        page.finding(finding(grid, bases));
        Section section = page.section(title, Prominence.ANSWER)
                .addAll(new GridCharts(grid, Axis.LOOPS, title)
                        .lines(time, Spacing.BY_RANGE, Spacing.LINEAR, List.of()));
        GridTables.addTo(section, grid, time, unit.symbol() + " per hash");
        return page;
    }

    private static String finding(Grid grid, List<Sample> bases) {
        List<Sample> most = grid.rows().get(grid.rows().size() - 1);
        List<Sample> others = most.equals(bases) ? grid.rows().get(0) : most;
        // One sentence judges every series, so each must clear a higher bar or chance alone would often pass.
        double confidence = Statistics.confidenceForEach(grid.series().size());
        List<String> changes = new ArrayList<>();
        int judged = 0;
        for (List<Sample> series : grid.series()) {
            Optional<Estimate> ratio = grid.at(others, series)
                    .flatMap(last -> grid.at(bases, series)
                            .map(first -> last.rates().over(first.rates()).estimate(confidence)))
                    .filter(estimate -> estimate.interval().isPresent());
            judged += ratio.isPresent() ? 1 : 0;
            ratio.filter(estimate -> estimate.shownAbove(1) || estimate.shownBelow(1))
                    .ifPresent(estimate -> changes.add(grid.name(series.get(0), Axis.CONTENDER) + " has "
                            + Numbers.round(estimate.value()) + "x the throughput"));
        }
        String start = "At " + grid.name(others.get(0), grid.rowAxes()) + " against "
                + grid.name(bases.get(0), grid.rowAxes()) + ", ";
        if (judged == 0) {
            return start + "nothing can be judged: that needs two forks or more of each.";
        }
        if (changes.isEmpty()) {
            return start + "the time per hash is too close to call" + (judged > 1 ? " for every hash." : ".");
        }
        return start + Words.and(changes) + (changes.size() < judged ? "; the rest are too close to call." : ".");
    }
}
