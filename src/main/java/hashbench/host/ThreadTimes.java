package hashbench.host;

import java.nio.file.Path;
import java.util.List;

/**
 * What some threads have spent their time on. Only Linux tells; elsewhere both are 0.
 *
 * @param runningNanos on a CPU
 * @param queuedNanos ready to run, but without a CPU. Waiting for a lock, a file or the collector is not in it
 */
public record ThreadTimes(long runningNanos, long queuedNanos) {
    public static final ThreadTimes NONE = new ThreadTimes(0, 0);

    /** Since they started. {@code threads} are the system's ids. */
    public static ThreadTimes of(List<Long> threads) {
        List<String[]> rows = threads.stream()
                .flatMap(thread -> SystemFiles.lines(Path.of("/proc/" + thread + "/schedstat")).stream())
                .map(line -> line.split(" ", -1))
                .toList();
        return new ThreadTimes(sum(rows, 0), sum(rows, 1));
    }

    private static long sum(List<String[]> rows, int column) {
        return rows.stream().mapToLong(row -> Long.parseLong(row[column])).sum();
    }

    public ThreadTimes since(ThreadTimes earlier) {
        return new ThreadTimes(runningNanos - earlier.runningNanos, queuedNanos - earlier.queuedNanos);
    }

    /**
     * The queueing that fell within {@code timedNanos}, for threads that do next to nothing outside that time. They also queue
     * between two turns, often behind the parent that they have just woken, and that bends no figure.
     */
    public long queuedWithin(long timedNanos) {
        return Math.min(queuedNanos, Math.max(0, timedNanos - runningNanos));
    }
}
