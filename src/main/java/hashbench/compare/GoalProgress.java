package hashbench.compare;

import hashbench.result.Axis;
import hashbench.result.Contests;
import hashbench.result.Fork;
import hashbench.result.Goal;
import hashbench.result.Key;
import hashbench.result.Run;
import hashbench.result.Sample;
import hashbench.stats.Estimate;
import hashbench.stats.LogMean;
import hashbench.stats.Look;
import hashbench.stats.Statistics;
import hashbench.support.Groups;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How far a run is from its {@link Goal}.
 *
 * @param open the cells that need more rounds, those that look worst first; none if the goal is reached
 * @param halfWidth of the widest ratio's interval among them, or among all if none is open: 0.02 for 2%. Empty if one has none yet
 * @param budgetNeeded about what would reach the goal, if the noise stays as it is. Empty if no number of rounds would
 */
public record GoalProgress(List<Key> open, Optional<Double> halfWidth, Optional<Duration> budgetNeeded) {
    /** One round tells nothing of the noise, so the advice is then this many. */
    private static final int FIRST_GUESS = 6;

    /** Stands for more forks than any run may have. */
    private static final int NEVER = Integer.MAX_VALUE;

    /** The run must have a goal. */
    public static GoalProgress of(Run run) {
        Goal goal = Objects.requireNonNull(run.setup().settings().goal());
        Double threshold = goal.threshold();
        return threshold != null ? ofVerdicts(run, threshold, goal.patienceNanos()) : ofRatios(run, goal.precision());
    }

    /** Each pair stops on its own, so that the rest of the time goes to those that are still open. */
    private static GoalProgress ofVerdicts(Run run, double threshold, @Nullable Long patienceNanos) {
        Comparison comparison = Comparison.within(run, threshold);
        long patienceLeft = Objects.requireNonNullElse(patienceNanos, Long.MAX_VALUE) - run.spentNanos();
        List<Change> open = comparison.changes().stream()
                .filter(change -> change.verdict() == Verdict.INCONCLUSIVE
                        || (RareFault.mayHideIn(change)
                                && 2
                                                * Fork.meanWallNanos(change.after()
                                                        .orElseThrow()
                                                        .forks())
                                        <= patienceLeft))
                .sorted(Comparator.comparing(Change::verdict)
                        .thenComparingDouble(change -> -worstCase(change, comparison)))
                .toList();
        Map<Key, Integer> needed = new LinkedHashMap<>();
        // A group's forks serve all its methods, so the one that needs the most speaks for them.
        open.forEach(change ->
                change.sides().forEach(side -> needed.merge(side.cell().owner(), forksFor(change), Math::max)));
        return of(
                run,
                needed,
                (open.isEmpty() ? comparison.common() : open)
                        .stream()
                                .map(change -> change.timeRatio().orElseThrow())
                                .toList());
    }

    /**
     * How bad it looks. Those that seem slower than the threshold come first, in their order. The others go by the most that cannot yet be
     * ruled out, or one that seemed a little faster after two rounds would never get a third.
     */
    private static double worstCase(Change change, Comparison comparison) {
        if (change.risk().isPresent()) {
            return Double.POSITIVE_INFINITY;
        }
        LogMean ratio = change.before()
                .orElseThrow()
                .rates()
                .over(change.after().orElseThrow().rates())
                .after(Look.NONE);
        return ratio.margin(Statistics.confidenceForEach(comparison.changes().size()))
                .map(margin -> ratio.value() + margin)
                .orElse(Double.MAX_VALUE);
    }

    private static int forksFor(Change change) {
        return change.newForks() < 2
                ? FIRST_GUESS
                : change.verdict() == Verdict.SAME
                        ? RareFault.ENOUGH_FORKS
                        : change.forksNeeded().orElse(NEVER);
    }

    /** All cells go on together, since a ratio is steady only between cells that shared every round. */
    private static GoalProgress ofRatios(Run run, @Nullable Double precision) {
        List<Sample> samples = run.samples();
        List<LogMean> ratios = ratiosAmong(samples, run);
        List<Estimate> estimates = ratios.stream()
                .map(ratio -> ratio.estimate(Statistics.CONFIDENCE))
                .toList();
        Map<Key, Integer> needed = new LinkedHashMap<>();
        if (precision == null
                || widest(estimates).filter(width -> width <= precision).isEmpty()) {
            int rounds = samples.stream()
                    .mapToInt(sample -> sample.forks().size())
                    .min()
                    .orElse(0);
            int enough = precision == null || rounds < 2
                    ? FIRST_GUESS
                    : Collections.max(ratios, Comparator.comparingDouble(LogMean::variance))
                            .roundsToClear(Math.log1p(precision), rounds, Statistics.CONFIDENCE)
                            .orElse(NEVER);
            samples.forEach(sample -> needed.put(sample.cell().owner(), enough));
        }
        return of(run, needed, estimates);
    }

    /** All that a report shows. Where there are none, each cell's own time stands in. */
    private static List<LogMean> ratiosAmong(List<Sample> samples, Run run) {
        List<Function<Key, Key>> contests = run.ofBenchmarks()
                ? List.of(Contests.among(
                        run.setup().cells(), run.setup().settings().baseline()))
                : Stream.of(
                                Contests.axesOf(Sample.cellsOf(samples)),
                                List.of(Axis.THREADS),
                                List.of(Axis.PROCESSES),
                                List.of(Axis.LOOPS))
                        .<Function<Key, Key>>map(axes -> cell -> cell.without(axes))
                        .toList();
        List<LogMean> ratios = new ArrayList<>();
        for (Function<Key, Key> contest : contests) {
            for (List<Sample> rivals : Groups.of(samples, sample -> contest.apply(sample.cell()))) {
                for (int i = 1; i < rivals.size(); i++) {
                    rivals.subList(0, i).stream()
                            .map(Sample::rates)
                            .map(rivals.get(i).rates()::over)
                            .forEach(ratios::add);
                }
            }
        }
        return ratios.isEmpty()
                ? samples.stream().map(sample -> sample.rates().logMean()).toList()
                : ratios;
    }

    private static GoalProgress of(Run run, Map<Key, Integer> forksNeeded, List<Estimate> ratios) {
        long more = Groups.of(run.forks(), Fork::cell).stream()
                .mapToLong(done -> Fork.meanWallNanos(done)
                        * Math.max(
                                0,
                                Math.min(
                                                LogMean.MAX_ROUNDS,
                                                forksNeeded.getOrDefault(
                                                        done.get(0).cell(), 0))
                                        - done.size()))
                .sum();
        return new GoalProgress(
                List.copyOf(forksNeeded.keySet()),
                widest(ratios),
                forksNeeded.containsValue(NEVER)
                        ? Optional.empty()
                        : Optional.of(Duration.ofNanos(run.spentNanos() + more)));
    }

    private static Optional<Double> widest(List<Estimate> ratios) {
        return ratios.stream()
                .map(ratio -> ratio.interval()
                        .map(range -> range.high() / ratio.value() - 1)
                        .orElse(Double.POSITIVE_INFINITY))
                .max(Double::compare)
                .filter(Double::isFinite);
    }
}
