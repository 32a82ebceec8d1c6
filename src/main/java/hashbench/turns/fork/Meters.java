package hashbench.turns.fork;

import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what a fork has used so far. Only the gate's thread may call it. */
final class Meters {
    /**
     * Since the JVM began, or between two moments.
     *
     * @param otherThreadsNanos the CPU time of Java threads that are neither the gate nor JMH's workers
     */
    record Use(long allocatedBytes, long cpuNanos, long otherThreadsNanos, long startedThreads) {
        static final Use NONE = new Use(0, 0, 0, 0);

        /** A thread that ends may take its share with it, so a total can fall. */
        Use since(Use earlier) {
            return new Use(
                    Math.max(0, allocatedBytes - earlier.allocatedBytes),
                    Math.max(0, cpuNanos - earlier.cpuNanos),
                    Math.max(0, otherThreadsNanos - earlier.otherThreadsNanos),
                    startedThreads - earlier.startedThreads);
        }
    }

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final OperatingSystemMXBean system = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();

    /** Null under {@code -Xint}. */
    private final @Nullable CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();

    /** It also counts threads that have ended. JDK 17 has it from its ninth update on. */
    private final Optional<Method> totalAllocated = Stream.of(ThreadMXBean.class.getMethods())
            .filter(method -> method.getName().equals("getTotalThreadAllocatedBytes"))
            .findFirst();

    private final long gate = Thread.currentThread().getId();
    private final boolean workersOnly;
    private long[] workers = {};
    private long jitSoFar;

    /** Our own benchmarks do all their work on JMH's threads. Counting only those keeps the JVM's housekeeping out of a short turn. */
    Meters(boolean workersOnly) {
        this.workersOnly = workersOnly;
        if (!threads.isThreadAllocatedMemoryEnabled()) {
            throw new IllegalStateException("this JVM cannot tell what its threads allocate");
        }
    }

    /** They exist after the first iteration. */
    void findWorkers() {
        workers = liveWorkers().mapToLong(Thread::getId).toArray();
    }

    static Stream<Thread> liveWorkers() {
        return liveThreads().filter(thread -> thread.getName().contains(ForkInsides.WORKER));
    }

    /** Those of the gate's group, which every thread of a benchmark inherits. Unlike all threads, a security manager allows these. */
    static Stream<Thread> liveThreads() {
        Thread[] found = new Thread[2 * Thread.activeCount() + 1];
        return Arrays.stream(found, 0, Thread.enumerate(found));
    }

    Use read() {
        long started = threads.getTotalStartedThreadCount();
        if (workersOnly) {
            return new Use(
                    Arrays.stream(threads.getThreadAllocatedBytes(workers)).sum(),
                    system.getProcessCpuTime(),
                    0,
                    started);
        }
        return new Use(
                allocatedByAll() - threads.getThreadAllocatedBytes(gate),
                system.getProcessCpuTime() - threads.getCurrentThreadCpuTime(),
                cpuOf(allThreads()) - cpuOf(workers) - threads.getThreadCpuTime(gate),
                started);
    }

    /** Spent on the compilations that have ended since this was last asked. */
    long jitMillis() {
        long before = jitSoFar;
        jitSoFar = compiler == null ? 0 : compiler.getTotalCompilationTime();
        return jitSoFar - before;
    }

    private long allocatedByAll() {
        try {
            return totalAllocated.isPresent()
                    ? (Long) totalAllocated.get().invoke(threads)
                    : sum(threads.getThreadAllocatedBytes(allThreads()));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot read what the threads allocate", e);
        }
    }

    private long[] allThreads() {
        try {
            return threads.getAllThreadIds();
        } catch (SecurityException benchmarkForbidsIt) {
            return liveThreads().mapToLong(Thread::getId).toArray();
        }
    }

    private long cpuOf(long[] ids) {
        return sum(threads.getThreadCpuTime(ids));
    }

    /** A thread that has ended gives -1. */
    private static long sum(long[] amounts) {
        long sum = 0;
        for (long amount : amounts) {
            sum += Math.max(0, amount);
        }
        return sum;
    }
}
