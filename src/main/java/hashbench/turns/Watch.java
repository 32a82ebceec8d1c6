package hashbench.turns;

import hashbench.host.OtherProcess;
import hashbench.result.Fork;
import hashbench.turns.fork.Reading;
import hashbench.turns.fork.Wire;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Notes what a witness does beside its own timed work. Any of it may be disturbed by other forks, or disturb them. */
final class Watch {
    /** A turn that takes this many times as long as most has met a long call. A slow stretch of the machine does not do that. */
    private static final int LONG_TURN = 2;

    private final ForkProcess process;
    private final boolean sliced;
    private final Optional<Long> writtenAtStart;
    private final long handlesAtStart;
    private Optional<Long> written = Optional.empty();
    private long handles;
    private long readings;
    private long windowNanos;
    private long otherThreadsNanos;
    private long startingTurns;
    private long growingTurns;

    /** The fork must be waiting for its first turn. */
    Watch(ForkProcess process, boolean sliced) {
        this.process = process;
        this.sliced = sliced;
        this.writtenAtStart = OtherProcess.writtenBytes(process.pid());
        this.handlesAtStart = OtherProcess.handles(process.pid());
    }

    void note(Reading reading, boolean measured, boolean grew) {
        // A set-up may use other threads. Only the first slice tells that apart from the benchmark's own work.
        if (++readings > 1 || !sliced) {
            windowNanos += reading.windowNanos();
            otherThreadsNanos += reading.otherThreadsNanos();
        }
        if (measured && reading.startedThreads()) {
            startingTurns++;
        }
        if (measured && grew) {
            growingTurns++;
        }
    }

    /** While the fork waits. */
    void look() {
        handles = Math.max(handles, OtherProcess.handles(process.pid()) - handlesAtStart);
        written = writtenAtStart.flatMap(before ->
                OtherProcess.writtenBytes(process.pid()).map(now -> now - before - readings * Wire.READING_BYTES));
    }

    /** Once the fork has ended. {@code spans} are the lengths of its measured turns. */
    Map<String, Long> counters(List<Long> spans) {
        Map<String, Long> counters = new TreeMap<>();
        counters.put(Fork.OTHER_THREADS_PERMILLE, 1000 * otherThreadsNanos / Math.max(1, windowNanos));
        counters.put(Fork.STARTING_TURNS, startingTurns);
        counters.put(Fork.HANDLES, handles);
        written.ifPresent(bytes -> counters.put(Fork.WRITTEN_BYTES, Math.max(0, bytes - process.printedBytes())));
        if (sliced) {
            written.ifPresent(known -> counters.put(Fork.GROWING_PERMILLE, 1000 * growingTurns / spans.size()));
            long usual = spans.stream().sorted().toList().get((spans.size() - 1) / 2);
            List<Long> longOnes =
                    spans.stream().filter(span -> span > LONG_TURN * usual).toList();
            counters.put(Fork.LONG_CALLS, (long) longOnes.size());
            counters.put(
                    Fork.LONG_CALL_NANOS,
                    longOnes.stream().mapToLong(span -> span - usual).sum());
        }
        return counters;
    }
}
