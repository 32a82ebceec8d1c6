package hashbench.turns.fork;

import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads a fork's allocation, CPU time and compiler time around a turn. */
final class Meters {
    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final OperatingSystemMXBean system = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();

    /** Null under {@code -Xint}. */
    private final @Nullable CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();

    private long[] workers = {};
    private long allocatedAtStart;
    private long cpuAtStart;
    private long nanosAtStart;
    private long jitSoFar;
    private long threadsAtStart;

    /** Over the whole window: from before the first thread woke to after the last one was done. */
    record Use(long nanos, long allocatedBytes, long cpuNanos, long jitMillis, boolean startedThreads) {}

    /** JMH's own profiler counts all threads, and with them several kilobytes of its bookkeeping in every turn. */
    void findWorkers() {
        workers = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().contains(ForkInsides.WORKER))
                .mapToLong(Thread::getId)
                .toArray();
        if (workers.length == 0 || !threads.isThreadAllocatedMemoryEnabled()) {
            throw new IllegalStateException("this JVM cannot tell what JMH's worker threads allocate");
        }
    }

    void start() {
        threadsAtStart = threads.getTotalStartedThreadCount();
        allocatedAtStart = allocated();
        cpuAtStart = system.getProcessCpuTime();
        nanosAtStart = System.nanoTime();
    }

    Use stop() {
        long nanos = System.nanoTime() - nanosAtStart;
        long cpu = system.getProcessCpuTime() - cpuAtStart;
        long jitBefore = jitSoFar;
        jitSoFar = compiler == null ? 0 : compiler.getTotalCompilationTime();
        return new Use(
                nanos,
                allocated() - allocatedAtStart,
                cpu,
                jitSoFar - jitBefore,
                threads.getTotalStartedThreadCount() > threadsAtStart);
    }

    private long allocated() {
        return Arrays.stream(threads.getThreadAllocatedBytes(workers)).sum();
    }
}
