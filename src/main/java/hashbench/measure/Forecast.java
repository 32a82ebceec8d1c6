package hashbench.measure;

import hashbench.digest.Workload;
import hashbench.measure.plan.Cell;
import hashbench.measure.witness.Review;
import hashbench.result.Axis;
import hashbench.result.Doubt;
import hashbench.result.Fork;
import hashbench.result.Goal;
import hashbench.result.Key;
import hashbench.result.Run;
import hashbench.result.Settings;
import hashbench.result.Sizes;
import hashbench.turns.Group;
import hashbench.turns.Load;
import hashbench.turns.WarmUp;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How long a plan will take. It starts from a rough guess of each cell's speed, and learns from the turns. */
public final class Forecast {
    /** Starting and ending one JVM. */
    private static final double START_NANOS = 400e6;

    /** The pauses between turns. */
    private static final double OVERHEAD = 1.1;

    private static final double VECTOR_WARM_UP_NANOS = 1.5e9;

    /** A smaller message takes well under a second even when the hash is slow. */
    private static final long LARGE_BYTES = 16 << 20;

    /** Guessing costs time, so it is done only where speed decides the duration. */
    private static final double UNGUESSED_NANOS_PER_HASH = 0;

    private final Settings settings;
    private final List<Group> groups;
    private final Set<Key> vectorCells;
    private final Map<Key, Double> nanosPerHash = new HashMap<>();

    private final Duration spent;
    private final Duration profiling;

    private Forecast(Plan plan, List<Group> groups, List<Fork> done) {
        this.spent = Duration.ofNanos(
                done.stream().mapToLong(fork -> fork.counter(Fork.WALL_NANOS)).sum());
        this.settings = plan.settings();
        this.groups = groups;
        this.profiling = plan.purpose().profile()
                ? Profiling.EACH.multipliedBy(plan.offeredKeys().size())
                : Duration.ZERO;
        this.vectorCells = plan.offeredHashes().stream()
                .filter(cell -> cell.provider().usesVectorApi())
                .map(Cell::key)
                .collect(Collectors.toSet());
        SpeedGuess guess = new SpeedGuess();
        plan.offeredHashes().stream()
                .filter(cell ->
                        cell.loops().isPresent() || cell.size() >= LARGE_BYTES || cell.workload() == Workload.PLOT)
                .forEach(cell -> nanosPerHash.put(cell.key(), guess.nanosPerHash(cell)));
    }

    /** For the whole plan, or for what {@code earlier} left undone. */
    public static Forecast of(Plan plan, Optional<Run> earlier) {
        if (earlier.isEmpty()) {
            return new Forecast(
                    plan,
                    Stream.concat(plan.witnesses().stream(), plan.groups(List.of()).stream())
                            .toList(),
                    List.of());
        }
        Review review = Review.of(plan.offeredBenchmarks(), earlier.get());
        Plan reviewed = plan.with(review.cells());
        return new Forecast(
                plan,
                Stream.concat(reviewed.witnessesFor(review.run()).stream(), reviewed.leftOf(review.run()).stream())
                        .toList(),
                review.run().allForks());
    }

    /** The same if no benchmark's short forks may stand in for whole ones. */
    public Duration longest() {
        return durationAt(load -> load.approach()
                .map(approach -> forkNanos(approach.whole().totalNanos()))
                .orElseGet(() -> forkNanos(load)));
    }

    /** With a goal this is the most that it should take, since it stops when it knows enough. */
    public Duration duration() {
        return durationAt(this::forkNanos);
    }

    private Duration durationAt(ToDoubleFunction<Load> forkNanos) {
        Duration certain = Duration.ofNanos((long) groups.stream()
                .flatMap(group -> group.cells().stream())
                .mapToDouble(forkNanos)
                .sum());
        return Collections.max(List.of(certain, budgetLeft())).plus(profiling);
    }

    /** What comes after the last round. */
    Duration profiling() {
        return profiling;
    }

    /** Zero without a goal. */
    Duration budgetLeft() {
        Goal goal = settings.goal();
        return goal == null ? Duration.ZERO : Duration.ofNanos(Math.max(0, goal.budgetNanos() - spent.toNanos()));
    }

    /** Says so if the request would mostly measure the timer. */
    public List<String> warnings() {
        return groups.stream()
                .flatMap(group -> group.cells().stream())
                .filter(load -> load.approach().isEmpty() && measuringNanos(load) < Doubt.SHORTEST_TURN_NANOS)
                .limit(1)
                .map(load -> (load.loops().isPresent()
                                ? load.loops().getAsLong() + " hashes of "
                                        + Sizes.format(load.cell().number(Axis.SIZE)) + " take"
                                : "that --time is")
                        + " under a millisecond, so the timer and cold caches will be much of what is measured."
                        + " Use more --loops, or --time 1s.")
                .toList();
    }

    void learn(Key cell, double observedNanosPerHash) {
        nanosPerHash.put(cell, observedNanosPerHash);
    }

    double forkNanos(Load load) {
        return load.approach()
                .map(approach -> forkNanos(approach.totalNanos()))
                .orElseGet(
                        () -> START_NANOS * load.processes() + (warmUpNanos(load) + measuringNanos(load)) * OVERHEAD);
    }

    private static double forkNanos(long iterationNanos) {
        return START_NANOS + (double) iterationNanos;
    }

    private double warmUpNanos(Load load) {
        Long fixed = settings.warmupNanos();
        if (fixed != null) {
            return fixed == 0 ? 0 : Math.max((double) fixed, operationNanos(load));
        }
        return Math.max(
                vectorCells.contains(load.cell()) ? VECTOR_WARM_UP_NANOS : WarmUp.SHORTEST_NANOS * 1.3,
                3 * operationNanos(load));
    }

    private double measuringNanos(Load load) {
        Long time = settings.timeNanos();
        return time != null
                ? Math.max((double) time, operationNanos(load))
                : speed(load) * (double) load.loops().orElseThrow() * load.processes();
    }

    private double operationNanos(Load load) {
        return speed(load) * (double) load.unitsPerOperation();
    }

    private double speed(Load load) {
        return nanosPerHash.getOrDefault(load.cell(), UNGUESSED_NANOS_PER_HASH);
    }
}
