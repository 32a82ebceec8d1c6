package hashbench.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import hashbench.result.benchmark.Approach;
import hashbench.result.benchmark.Manner;
import hashbench.result.benchmark.Scores;
import hashbench.stats.Look;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one cell did in one round, in a new JVM (or several, if the cell has several processes). This is the unit of
 * evidence.
 *
 * @param round counts from 1
 * @param group forks of a run with the same number took turns with each other
 * @param batch the hashes in one operation
 * @param warmupUnsettled automatic warm-up reached its limit before the speed settled
 * @param counters totals over the measured turns, and peaks; what the machine could not tell is absent
 * @param voided turns in which the process was stopped or the machine slept. They were done again, and count in no figure
 * @param look null unless the figures were looked at after its round, to decide whether to stop
 * @param approach null for a hash, and for a benchmark that an early release measured by its own rules
 * @param scores the same
 */
@RecordBuilder
public record Fork(
        Key cell,
        int round,
        int group,
        int batch,
        ForkJvm jvm,
        List<Turn> warmup,
        boolean warmupUnsettled,
        List<Turn> measured,
        Map<String, Long> counters,

        @Json.Added List<Turn> voided,

        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Look look,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Approach approach,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Scores scores)
        implements ForkBuilder.With {
    public static final String PEAK_RSS_BYTES = "peakRssBytes";
    public static final String CYCLES = "cycles";
    public static final String CACHE_MISSES = "cacheMisses";
    public static final String MICROJOULES = "microjoules";

    /** Where ranks hash together: the time from the barrier before each measured turn to the one after it. */
    public static final String SPAN_NANOS = "spanNanos";

    /** What a lab's hand-written loop read off its own clock, for one batch. */
    public static final String STOPWATCH_MILLIS = "stopwatchMillis";

    /** Where the messages differ in length, and the cell's size is only their limit. */
    public static final String BYTES_IN_100_HASHES = "bytesIn100Hashes";
    /** The number of the CPU on which it took all its turns. Absent if the system chose. */
    public static final String PINNED_CPU = "pinnedCpu";

    /** How long its threads stood ready while other programs had the CPU. Absent where the system does not tell. */
    public static final String TAKEN_NANOS = "takenNanos";

    /** Its share of the time that its group took from start to end. Budgets are spent in this. */
    public static final String WALL_NANOS = "wallNanos";

    /** The CPU time of threads that JMH did not start, in thousandths of the time that the fork worked. */
    public static final String OTHER_THREADS_PERMILLE = "otherThreadsPermille";

    /** The measured turns in which its memory grew, in thousandths of all. Absent where the system does not tell. */
    public static final String GROWING_PERMILLE = "growingPermille";

    /** The turns in which it started threads. */
    public static final String STARTING_TURNS = "startingTurns";

    /** What it wrote to files and sockets. Absent where the system does not tell. */
    public static final String WRITTEN_BYTES = "writtenBytes";

    /** The sockets, writable mappings and child processes that it held. */
    public static final String HANDLES = "handles";

    /** The measured turns that one call made far too long, and by how much in all. */
    public static final String LONG_CALLS = "longCalls";

    public static final String LONG_CALL_NANOS = "longCallNanos";

    /** Over three years of nanoseconds. */
    private static final long MAX_PER_TURN = 100_000_000_000_000_000L;

    public Fork {
        if (measured.isEmpty()
                || !Stream.concat(warmup.stream(), measured.stream()).allMatch(Fork::isPossible)) {
            throw new IllegalArgumentException("a fork needs measured turns, each with hashes and a time");
        }
        warmup = PackedTurns.of(warmup);
        measured = PackedTurns.of(measured);
    }

    private static boolean isPossible(Turn turn) {
        return turn.hashes() > 0
                && turn.nanos() > 0
                && turn.allocatedBytes() >= 0
                && Math.max(turn.hashes(), turn.nanos()) < MAX_PER_TURN;
    }

    /** On average. Not for a user's benchmark. */
    double bytesPerHash() {
        return counters.containsKey(BYTES_IN_100_HASHES)
                ? (double) counter(BYTES_IN_100_HASHES) / 100
                : (double) cell.number(Axis.SIZE);
    }

    public Fork counting(String counter, long value) {
        Map<String, Long> more = new TreeMap<>(counters);
        more.put(counter, value);
        return withCounters(more);
    }

    public boolean is(Manner manner) {
        return approach != null && approach.manner() == manner;
    }

    /** The same fork as each method of its {@code @Group} saw it. Only the scores are a method's own. */
    Stream<Fork> members() {
        return Stream.ofNullable(scores)
                .flatMap(all -> all.members().entrySet().stream())
                .map(member -> withCell(cell.member(member.getKey())).withScores(member.getValue()));
    }

    /** What one more of these forks would cost a budget. */
    public static long meanWallNanos(List<Fork> forks) {
        return forks.stream().mapToLong(fork -> fork.counter(WALL_NANOS)).sum() / Math.max(1, forks.size());
    }

    /** 0 if it is absent. */
    public long counter(String name) {
        return counters.getOrDefault(name, 0L);
    }

    /** The measured turns as one. */
    public Turn total() {
        return PackedTurns.of(measured).sum();
    }
}
