package hashbench.measure;

import hashbench.digest.Workload;
import hashbench.measure.Timetable.Group;
import hashbench.result.Doubt;
import hashbench.result.Run;
import hashbench.result.Settings;
import hashbench.result.Sizes;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How long a plan will take. It starts from a rough guess of each cell's speed, and learns from the turns. */
public final class Forecast {
    /** Starting and ending one JVM. */
    private static final double START_NANOS = 600e6;

    /** The pauses between turns. */
    private static final double OVERHEAD = 1.1;

    private static final double VECTOR_WARM_UP_NANOS = 1.5e9;

    /** A smaller message takes well under a second even when the hash is slow. */
    private static final long LARGE_BYTES = 16 << 20;

    /** Guessing costs time, so it is done only where speed decides the duration. */
    private static final double UNGUESSED_NANOS_PER_HASH = 0;

    private final Settings settings;
    private final List<Group> groups;
    private final Map<Cell, Double> nanosPerHash = new HashMap<>();

    Forecast(Plan plan, List<Group> groups) {
        this.settings = plan.settings();
        this.groups = groups;
        SpeedGuess guess = new SpeedGuess();
        plan.offeredCells().stream()
                .filter(cell ->
                        cell.loops().isPresent() || cell.size() >= LARGE_BYTES || cell.workload() == Workload.PLOT)
                .forEach(cell -> nanosPerHash.put(cell, guess.nanosPerHash(cell)));
    }

    /** For the whole plan, or for what {@code earlier} left undone. */
    public static Forecast of(Plan plan, Optional<Run> earlier) {
        return new Forecast(plan, Timetable.of(plan, earlier.map(Run::forks).orElse(List.of())));
    }

    public Duration duration() {
        return Duration.ofNanos((long) groups.stream()
                .flatMap(group -> group.cells().stream())
                .mapToDouble(this::forkNanos)
                .sum());
    }

    /** Says so if the request would mostly measure the timer. */
    public List<String> warnings() {
        return groups.stream()
                .flatMap(group -> group.cells().stream())
                .filter(cell -> measuringNanos(cell) < Doubt.SHORTEST_TURN_NANOS)
                .limit(1)
                .map(cell -> (cell.loops().isPresent()
                                ? cell.loops().getAsLong() + " hashes of " + Sizes.format(cell.size()) + " take"
                                : "that --time is")
                        + " under a millisecond, so the timer and cold caches will be much of what is measured."
                        + " Use more --loops, or --time 1s.")
                .toList();
    }

    void learn(Cell cell, double observedNanosPerHash) {
        nanosPerHash.put(cell, observedNanosPerHash);
    }

    double forkNanos(Cell cell) {
        return START_NANOS * cell.processes() + (warmUpNanos(cell) + measuringNanos(cell)) * OVERHEAD;
    }

    private double warmUpNanos(Cell cell) {
        Long fixed = settings.warmupNanos();
        if (fixed != null) {
            return fixed == 0 ? 0 : Math.max((double) fixed, operationNanos(cell));
        }
        return Math.max(
                cell.provider().usesVectorApi() ? VECTOR_WARM_UP_NANOS : WarmUp.SHORTEST_NANOS * 1.3,
                3 * operationNanos(cell));
    }

    private double measuringNanos(Cell cell) {
        Long time = settings.timeNanos();
        return time != null
                ? Math.max((double) time, operationNanos(cell))
                : speed(cell) * (double) cell.loops().orElseThrow() * cell.processes();
    }

    private double operationNanos(Cell cell) {
        return speed(cell) * (double) cell.hashesPerOperation();
    }

    private double speed(Cell cell) {
        return nanosPerHash.getOrDefault(cell, UNGUESSED_NANOS_PER_HASH);
    }
}
