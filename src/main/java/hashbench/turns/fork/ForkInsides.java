package hashbench.turns.fork;

import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.ExecutorService;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The parts of JMH that are not its API, and that a fork relies on. */
public final class ForkInsides {
    /** JMH names each thread that runs a benchmark after it, then this, then a number. */
    public static final String WORKER = "-jmh-worker-";

    /** JMH sets this property in a fork whose blackholes are the compiler's. */
    static final String COMPILER_BLACKHOLES = "compilerBlackholesEnabled";

    private static final String ITERATIONS = "org.openjdk.jmh.infra.IterationParamsL2";

    private ForkInsides() {}

    /**
     * JMH fixes the length and the number of iterations before the fork starts, when nobody knows how fast the benchmark is or
     * when it will be warm. It reads both fields anew for each iteration, so setting them works. If that stopped working, every
     * fork of a hash would fail its count of operations.
     */
    static void setBatchSize(IterationParams iterations, int operations) {
        set(ITERATIONS, "batchSize", iterations, operations);
    }

    /** JMH has fetched this object before the gate opens, but reads it only afterwards. */
    static void setTime(IterationParams iterations, long inItsUnit) {
        set(TimeValue.class.getName(), "time", iterations.getTime(), inItsUnit);
    }

    static void setCount(IterationParams iterations, int count) {
        set(ITERATIONS, "count", iterations, count);
    }

    /** JMH's lock covers one run, and fails instead of waiting. Whoever measures holds a lock of ours. */
    public static void ignoreLock() {
        System.setProperty("jmh.ignoreLock", "true");
    }

    /** JMH then runs each iteration's threads on an executor of this class. */
    static void useExecutor(Class<? extends ExecutorService> type) {
        System.setProperty("jmh.executor", "CUSTOM");
        System.setProperty("jmh.executor.class", type.getName());
    }

    /** A silent runner that knows this list of benchmarks, and not that of its own class loader. */
    static Runner runner(Options options, String list) {
        ignoreLock();
        Runner runner = new Runner(
                options,
                OutputFormatFactory.createFormatInstance(
                        new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8),
                        VerboseMode.SILENT));
        set(Runner.class.getName(), "list", runner, BenchmarkList.fromString(list));
        return runner;
    }

    static int operationsPerInvocation(String list, String benchmark) {
        return list.lines()
                .filter(line -> !line.isBlank())
                .map(BenchmarkListEntry::new)
                .filter(entry -> entry.getUsername().equals(benchmark))
                .findFirst()
                .orElseThrow()
                .getOperationsPerInvocation()
                .orElse(1);
    }

    /** JMH hides the benchmark's own exception among the suppressed ones. */
    static Throwable rootOf(Throwable thrown) {
        if (thrown.getSuppressed().length > 0) {
            return rootOf(thrown.getSuppressed()[0]);
        }
        return thrown.getCause() == null ? thrown : rootOf(thrown.getCause());
    }

    /** {@code owner} is null for a static field. */
    public static void set(String type, String name, @Nullable Object owner, @Nullable Object value) {
        try {
            Field field = Class.forName(type).getDeclaredField(name);
            field.setAccessible(true);
            field.set(owner, value);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("this version of JMH has no field " + name, e);
        }
    }
}
