package hashbench.turns.fork;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;

/** Notices a benchmark whose own threads go on working while it waits. They would slow its rivals, and do its work untimed. */
final class StrayThreads {
    /** Less is a pool that finishes its last task, or the JVM's own housekeeping. */
    private static final long HARMLESS_NANOS = 100_000_000;

    private static final double HARMLESS_SHARE = 0.25;

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private long cpuAtStart;
    private long nanosAtStart;
    private long worked;
    private long waited;

    void waitBegins() {
        cpuAtStart = cpuOfOthers();
        nanosAtStart = System.nanoTime();
    }

    void waitEnds() {
        worked += Math.max(0, cpuOfOthers() - cpuAtStart);
        waited += System.nanoTime() - nanosAtStart;
    }

    boolean areBusy() {
        return worked > HARMLESS_NANOS && (double) worked > HARMLESS_SHARE * (double) waited;
    }

    /** The compilers and the collector are not among these threads. */
    private long cpuOfOthers() {
        return Arrays.stream(threads.getAllThreadIds())
                .filter(thread -> thread != Thread.currentThread().getId())
                .map(thread -> Math.max(0, threads.getThreadCpuTime(thread)))
                .sum();
    }
}
