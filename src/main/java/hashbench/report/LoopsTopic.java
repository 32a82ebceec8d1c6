package hashbench.report;

import hashbench.report.Chart.YAxis;
import hashbench.report.Document.Block;
import hashbench.report.Document.Prominence;
import hashbench.report.Document.Section;
import hashbench.report.Numbers.TimeUnit;
import hashbench.report.View.Grid;
import hashbench.result.Axis;
import hashbench.result.Estimate;
import hashbench.result.Key;
import hashbench.result.Metric;
import hashbench.result.Sample;
import hashbench.result.Statistics;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Does the time per hash depend on how many hashes are measured? In a warm JVM it should not. */
final class LoopsTopic {
    private LoopsTopic() {}

    static Topic of(Grid grid, Labels labels) {
        String title = "Time by loop count: " + labels.of(grid.where());
        TimeUnit unit = TimeUnit.fitting(grid.samples().stream()
                .mapToDouble(sample -> sample.mean(Metric.TIME))
                .max()
                .orElseThrow());
        Function<Sample, Estimate> time =
                sample -> unit.convert(sample.estimate(Metric.TIME).orElseThrow());
        List<Key> rows = grid.rows();
        boolean wideRange =
                rows.get(rows.size() - 1).number(Axis.LOOPS) > 20 * rows.get(0).number(Axis.LOOPS);
        GridBlocks drawn = new GridBlocks(grid, labels);
        List<Block> blocks = new ArrayList<>(drawn.charts(
                title, wideRange, new YAxis(unit.symbol() + " per hash (less is faster)", false), time, List.of()));
        blocks.addAll(
                drawn.tables(unit.symbol() + " per hash, ± the 95% interval.", time.andThen(Numbers::withMargin)));
        return new Topic(List.of(finding(grid, labels)), new Section(title, Prominence.ANSWER, blocks));
    }

    private static String finding(Grid grid, Labels labels) {
        Key few = grid.rows().get(0);
        Key many = grid.rows().get(grid.rows().size() - 1);
        // One sentence judges every series, so each must clear a higher bar or chance alone would often pass.
        double confidence = Statistics.confidenceForEach(grid.series().size());
        List<String> changes = new ArrayList<>();
        int judged = 0;
        for (Key series : grid.series()) {
            Optional<Estimate> ratio = grid.at(many, series)
                    .flatMap(last -> grid.at(few, series).map(first -> last.speedOver(first, confidence)))
                    .filter(estimate -> estimate.interval().isPresent());
            judged += ratio.isPresent() ? 1 : 0;
            ratio.filter(estimate -> estimate.shownAbove(1) || estimate.shownBelow(1))
                    .ifPresent(estimate -> changes.add(
                            labels.of(series) + " has " + Numbers.round(estimate.value()) + "x the throughput"));
        }
        String start = "At " + labels.of(many) + " against " + labels.of(few) + ", ";
        if (judged == 0) {
            return start + "nothing can be judged: that needs two forks or more of each.";
        }
        if (changes.isEmpty()) {
            return start + "the time per hash is too close to call" + (judged > 1 ? " for every hash." : ".");
        }
        return start + Labels.and(changes) + (changes.size() < judged ? "; the rest are too close to call." : ".");
    }
}
