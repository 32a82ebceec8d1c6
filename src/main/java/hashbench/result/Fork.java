package hashbench.result;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What one cell did in one round, in a new JVM (or several, if the cell has several processes). This is the unit of
 * evidence.
 *
 * @param round counts from 1
 * @param group forks of a run with the same number took turns with each other
 * @param batch the hashes in one operation
 * @param warmupUnsettled automatic warm-up reached its limit before the speed settled
 * @param counters totals over the measured turns, and peaks; what the machine could not tell is absent
 */
public record Fork(
        Key cell,
        int round,
        int group,
        int batch,
        ForkJvm jvm,
        List<Turn> warmup,
        boolean warmupUnsettled,
        List<Turn> measured,
        Map<String, Long> counters) {
    public static final String PEAK_RSS_BYTES = "peakRssBytes";
    public static final String CYCLES = "cycles";
    public static final String CACHE_MISSES = "cacheMisses";
    public static final String MICROJOULES = "microjoules";

    /** Where ranks hash together: the time from the barrier before each measured turn to the one after it. */
    public static final String SPAN_NANOS = "spanNanos";

    /** What a lab's hand-written loop read off its own clock, for one batch. */
    public static final String STOPWATCH_MILLIS = "stopwatchMillis";

    /** Over three years of nanoseconds. */
    private static final long MAX_PER_TURN = 100_000_000_000_000_000L;

    public Fork {
        if (measured.isEmpty()
                || !Stream.concat(warmup.stream(), measured.stream()).allMatch(Fork::isPossible)) {
            throw new IllegalArgumentException("a fork needs measured turns, each with hashes and a time");
        }
    }

    private static boolean isPossible(Turn turn) {
        return turn.hashes() > 0
                && turn.nanos() > 0
                && turn.allocatedBytes() >= 0
                && Math.max(turn.hashes(), turn.nanos()) < MAX_PER_TURN;
    }

    public Fork inGroup(int newGroup) {
        return new Fork(cell, round, newGroup, batch, jvm, warmup, warmupUnsettled, measured, counters);
    }

    /** The measured turns as one. */
    public Turn total() {
        return Turn.sum(measured);
    }
}
