package hashbench.measure;

import hashbench.plan.BenchmarkCell;
import hashbench.plan.Cell;
import hashbench.plan.Plan;
import hashbench.result.Axis;
import hashbench.result.Doubt;
import hashbench.result.Key;
import hashbench.result.Run;
import hashbench.result.Settings;
import hashbench.support.Sizes;
import hashbench.turns.Group;
import hashbench.turns.Load;
import hashbench.turns.WarmUp;
import hashbench.why.Profiling;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** How long a plan will take. It starts from a rough guess of each cell's speed, and learns from the turns and the finished groups. */
public final class Forecast {
    /** Starting and ending one JVM. */
    private static final double START_NANOS = 400e6;

    /** The pauses between turns. */
    private static final double OVERHEAD = 1.1;

    /** Plain Java on a usual machine. Hash instructions, SIMD and checksums take about a fifth of that. */
    private static final double NANOS_PER_BYTE = 4;

    /** Padding and finalising cost about as much as this many bytes. */
    private static final int FIXED_COST_BYTES = 96;

    private static final double VECTOR_WARM_UP_NANOS = 1.5e9;

    private final Settings settings;
    private final Set<Key> vectorCells = new HashSet<>();
    private final Map<Key, Double> nanosPerHash = new HashMap<>();

    /** For each cell, its forks that have not ended. */
    private final Map<Load, Integer> forksLeft = new LinkedHashMap<>();

    private final long budgetNanos;
    private final Duration profiling;
    private final long begin = System.nanoTime();
    private long groupBegin = begin;

    /** What the finished groups should have taken, to scale the rest by what they did take. */
    private double forecastSoFar;

    /** For the whole plan, or for what {@code earlier} left undone. */
    public Forecast(Plan plan, Optional<Run> earlier) {
        this.settings = plan.settings();
        this.budgetNanos = settings.goal() == null
                ? 0
                : settings.goal().budgetNanos() - earlier.map(Run::spentNanos).orElse(0L);
        this.profiling =
                Profiling.EACH.multipliedBy(plan.profile() ? plan.offeredKeys().size() : 0);
        plan.offered(Cell.class).forEach(this::guess);
        Optional<Review> review = earlier.map(run -> Review.of(plan.offered(BenchmarkCell.class), run));
        Plan reviewed = plan.replacing(review.map(Review::cells).orElse(List.of()));
        List<Group> rounds = review.map(found -> reviewed.leftOf(found.run())).orElseGet(() -> plan.groups(List.of()));
        expect(Stream.concat(reviewed.witnesses(earlier.map(Run::gaps).orElse(List.of())).stream(), rounds.stream())
                .toList());
    }

    private void guess(Cell cell) {
        if (cell.provider().usesVectorApi()) {
            vectorCells.add(cell.key());
        }
        boolean fast = cell.provider().usesVectorApi()
                || cell.provider().name().equals("jdk")
                || cell.algorithm().checksum();
        int cores = Math.min(cell.workers(), Runtime.getRuntime().availableProcessors());
        learn(cell.key(), NANOS_PER_BYTE / (fast ? 5 : 1) * (cell.meanLength() + FIXED_COST_BYTES) / cores);
    }

    /** All that is now known to come. */
    public void expect(List<Group> groups) {
        forksLeft.clear();
        groups.forEach(group -> group.cells().forEach(load -> forksLeft.merge(load, 1, Integer::sum)));
    }

    public void learn(Key cell, double observedNanosPerHash) {
        nanosPerHash.put(cell, observedNanosPerHash);
    }

    public void drop(Key cell) {
        forksLeft.keySet().removeIf(load -> load.cell().equals(cell));
    }

    public void ended(Group group) {
        for (Load load : group.cells()) {
            forksLeft.computeIfPresent(load, (same, left) -> Math.max(0, left - 1));
            forecastSoFar += forkNanos(load);
        }
        groupBegin = System.nanoTime();
    }

    /** From now on. With a goal this is the most that it should take, since it stops when it knows enough. */
    public Duration duration() {
        return durationAt(this::forkNanos);
    }

    /** The same if no benchmark's short forks may stand in for whole ones. */
    public Duration longest() {
        return durationAt(load -> load.approach()
                .map(approach -> START_NANOS + (double) approach.whole().totalNanos())
                .orElseGet(() -> forkNanos(load)));
    }

    private Duration durationAt(ToDoubleFunction<Load> forkNanos) {
        long now = System.nanoTime();
        double scale = forecastSoFar == 0 ? 1 : (double) (groupBegin - begin) / forecastSoFar;
        double ahead = forksLeft.entrySet().stream()
                .mapToDouble(left -> forkNanos.applyAsDouble(left.getKey()) * left.getValue())
                .sum();
        long nanos = Math.max((long) (ahead * scale) - (now - groupBegin), budgetNanos - (now - begin));
        return Duration.ofSeconds(Math.max(0, Math.round((double) nanos / 1e9))).plus(profiling);
    }

    /** Says so if the request would mostly measure the timer. */
    public List<String> warnings() {
        return forksLeft.keySet().stream()
                .filter(load -> load.approach().isEmpty() && measuringNanos(load) < Doubt.SHORTEST_TURN_NANOS)
                .limit(1)
                .map(
                        load -> (load.loops().isPresent()
                                        ? load.loops().getAsLong() + " hashes of "
                                                + Sizes.format(load.cell().number(Axis.SIZE)) + " are likely to take"
                                        : "that --time is")
                                + " under a millisecond, so the timer and cold caches will be much of what is measured. Use more --loops, or --time 1s.")
                .toList();
    }

    private double forkNanos(Load load) {
        return START_NANOS * load.processes()
                + load.approach()
                        .map(approach -> (double) approach.totalNanos())
                        .orElseGet(() -> (warmUpNanos(load) + measuringNanos(load)) * OVERHEAD);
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
        return nanosPerHash.getOrDefault(load.cell(), 0.0);
    }
}
