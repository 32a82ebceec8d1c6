package hashbench.turns.fork;

import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import hashbench.turns.fork.Wire.Reading;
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
        allocatedAtStart = allocated();
        cpuAtStart = system.getProcessCpuTime();
        nanosAtStart = System.nanoTime();
    }

    /** The reading's time runs from before the first thread woke to after the last one was done. */
    Reading stop() {
        long nanos = System.nanoTime() - nanosAtStart;
        long cpu = system.getProcessCpuTime() - cpuAtStart;
        long jitBefore = jitSoFar;
        jitSoFar = compiler == null ? 0 : compiler.getTotalCompilationTime();
        return new Reading(nanos, allocated() - allocatedAtStart, cpu, jitSoFar - jitBefore);
    }

    private long allocated() {
        return Arrays.stream(threads.getThreadAllocatedBytes(workers)).sum();
    }
}
