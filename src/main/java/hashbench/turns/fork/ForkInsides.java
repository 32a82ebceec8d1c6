package hashbench.turns.fork;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.concurrent.ExecutorService;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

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

    /** All iterations share this object. */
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

    /**
     * Runs the benchmark in this JVM, by the method that JMH's own forks use. Its public way would first format messages, and so
     * warm up much that a cold benchmark should find cold.
     */
    static void run(BenchmarkParams benchmark, String profiler) throws ReflectiveOperationException {
        OutputFormat silence = (OutputFormat) Proxy.newProxyInstance(
                Runner.class.getClassLoader(), new Class<?>[] {OutputFormat.class}, (proxy, method, arguments) -> null);
        Method run = Runner.class
                .getSuperclass()
                .getDeclaredMethod(
                        "runBenchmark",
                        BenchmarkParams.class,
                        Class.forName("org.openjdk.jmh.runner.IterationResultAcceptor"));
        run.setAccessible(true);
        run.invoke(new Runner(new OptionsBuilder().addProfiler(profiler).build(), silence), benchmark, null);
    }

    /** Whether this worker has made its last call of the iteration, which it does only once no thread is being timed. */
    static boolean awaitsTearDown(Thread worker) {
        return Stream.of(worker.getStackTrace())
                .anyMatch(frame -> frame.getMethodName().equals("preTearDown"));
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
