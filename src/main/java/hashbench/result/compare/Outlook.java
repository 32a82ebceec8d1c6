package hashbench.result.compare;

import hashbench.result.Axis;
import hashbench.result.Contests;
import hashbench.result.Estimate;
import hashbench.result.Fork;
import hashbench.result.ForkValues;
import hashbench.result.Goal;
import hashbench.result.Key;
import hashbench.result.LogMean;
import hashbench.result.Run;
import hashbench.result.Sample;
import hashbench.result.Statistics;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How far a run is from its {@link Goal}.
 *
 * @param open the cells that need more rounds, those that look worst first; none if the goal is reached
 * @param halfWidth of the widest ratio's interval among them, or among all if none is open: 0.02 for 2%. Empty if one has none yet
 * @param budgetNeeded about what would reach the goal, if the noise stays as it is. Empty if no number of rounds would
 */
public record Outlook(List<Key> open, Optional<Double> halfWidth, Optional<Duration> budgetNeeded) {
    /** One round tells nothing of the noise, so the advice is then this many. */
    private static final int FIRST_GUESS = 6;

    /** Cells that differ only on these axes have their ratios in a report. */
    private static final List<List<String>> COMPARED =
            List.of(Axis.CONTENDER, List.of(Axis.THREADS), List.of(Axis.PROCESSES), List.of(Axis.LOOPS));

    /** The run must have a goal. */
    public static Outlook of(Run run) {
        Goal goal = Objects.requireNonNull(run.setup().settings().goal());
        Double threshold = goal.threshold();
        return threshold != null ? ofVerdicts(run, threshold) : ofRatios(run, goal.precision());
    }

    public static Duration spentOn(List<Fork> forks) {
        return Duration.ofNanos(forks.stream()
                .mapToLong(fork -> fork.counters().getOrDefault(Fork.WALL_NANOS, 0L))
                .sum());
    }

    /** Each pair stops on its own, so that the rest of the time goes to those that are still open. */
    private static Outlook ofVerdicts(Run run, double threshold) {
        Comparison comparison = Comparison.within(run, threshold);
        Optional<Duration> left = Optional.ofNullable(run.setup().settings().goal())
                .map(Goal::patienceNanos)
                .map(nanos -> Duration.ofNanos(nanos).minus(spentOn(run.allForks())));
        List<Change> open = comparison.changes().stream()
                .filter(change -> change.verdict() == Verdict.INCONCLUSIVE
                        || (RareFault.mayHideIn(change) && hasPatienceFor(change, left)))
                .toList();
        Map<Sample, OptionalInt> needed = new LinkedHashMap<>();
        for (Change change : open) {
            Stream.of(change.before(), change.after())
                    .map(side -> (Sample) side.orElseThrow())
                    .forEach(sample -> needed.put(sample, forksFor(change)));
        }
        return of(
                run,
                needed,
                (open.isEmpty() ? comparison.common() : open)
                        .stream()
                                .map(change -> change.timeRatio().orElseThrow())
                                .toList());
    }

    private static boolean hasPatienceFor(Change change, Optional<Duration> left) {
        Duration round = spentOn(((Sample) change.after().orElseThrow()).forks())
                .dividedBy(change.newForks())
                .multipliedBy(2);
        return left.filter(time -> time.compareTo(round) < 0).isEmpty();
    }

    private static OptionalInt forksFor(Change change) {
        return change.newForks() < 2
                ? OptionalInt.of(FIRST_GUESS)
                : change.verdict() == Verdict.SAME ? OptionalInt.of(RareFault.ENOUGH_FORKS) : change.forksNeeded();
    }

    /** All cells go on together, since a ratio is steady only between cells that shared every round. */
    private static Outlook ofRatios(Run run, @Nullable Double precision) {
        List<Sample> samples = run.samples();
        List<LogMean> ratios = ratiosAmong(samples, run);
        List<Estimate> estimates = ratios.stream()
                .map(ratio -> ratio.estimate(Statistics.CONFIDENCE))
                .toList();
        Map<Sample, OptionalInt> needed = new LinkedHashMap<>();
        if (precision == null
                || widest(estimates).filter(width -> width <= precision).isEmpty()) {
            int rounds = samples.stream()
                    .mapToInt(sample -> sample.forks().size())
                    .min()
                    .orElse(0);
            OptionalInt enough = precision == null || rounds < 2
                    ? OptionalInt.of(FIRST_GUESS)
                    : Collections.max(ratios, Comparator.comparingDouble(LogMean::variance))
                            .roundsToClear(Math.log1p(precision), rounds, Statistics.CONFIDENCE);
            samples.forEach(sample -> needed.put(sample, enough));
        }
        return of(run, needed, estimates);
    }

    /** Where there are no ratios, each cell's own time stands in. */
    private static List<LogMean> ratiosAmong(List<Sample> samples, Run run) {
        List<LogMean> ratios = new ArrayList<>();
        for (Function<Key, Key> contest : contests(samples, run)) {
            for (List<ForkValues> rivals : samples.stream()
                    .collect(Collectors.groupingBy(
                            sample -> contest.apply(sample.cell()),
                            Collectors.mapping(Sample::rates, Collectors.toList())))
                    .values()) {
                for (int i = 1; i < rivals.size(); i++) {
                    rivals.subList(0, i).stream().map(rivals.get(i)::over).forEach(ratios::add);
                }
            }
        }
        return ratios.isEmpty()
                ? samples.stream().map(sample -> sample.rates().logMean()).toList()
                : ratios;
    }

    /** Each gives what a cell has in common with those that it is compared to. */
    private static List<Function<Key, Key>> contests(List<Sample> samples, Run run) {
        if (run.ofBenchmarks()) {
            return List.of(
                    Contests.among(run.setup().cells(), run.setup().settings().baseline()));
        }
        List<List<String>> compared = new ArrayList<>(COMPARED);
        if (Axis.varyingIn(samples.stream().map(Sample::cell).toList(), Axis.CONTENDER)
                .isEmpty()) {
            compared.add(List.of(Axis.WORKLOAD, Axis.PAYLOAD));
        }
        return compared.stream()
                .<Function<Key, Key>>map(axes -> cell -> cell.without(axes))
                .toList();
    }

    private static Outlook of(Run run, Map<Sample, OptionalInt> forksNeeded, List<Estimate> ratios) {
        // A group's forks serve all its methods, so the one that needs the most speaks for them.
        Map<Key, Map.Entry<Sample, OptionalInt>> byOwner = new LinkedHashMap<>();
        forksNeeded
                .entrySet()
                .forEach(need -> byOwner.merge(
                        need.getKey().cell().owner(),
                        need,
                        (one, other) -> one.getValue().orElse(Integer.MAX_VALUE)
                                        >= other.getValue().orElse(Integer.MAX_VALUE)
                                ? one
                                : other));
        Optional<Duration> budget = Optional.of(spentOn(run.allForks()));
        for (Map.Entry<Sample, OptionalInt> need : byOwner.values()) {
            List<Fork> forks = need.getKey().forks();
            budget = budget.filter(sum -> need.getValue().isPresent())
                    .map(sum -> sum.plus(spentOn(forks)
                            .dividedBy(forks.size())
                            .multipliedBy(Math.max(0, need.getValue().getAsInt() - forks.size()))));
        }
        return new Outlook(List.copyOf(byOwner.keySet()), widest(ratios), budget);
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
