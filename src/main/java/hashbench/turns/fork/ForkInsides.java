package hashbench.turns.fork;

import java.lang.reflect.Field;
import org.openjdk.jmh.infra.IterationParams;

/** The parts of JMH that are not its API, and that a fork relies on. */
public final class ForkInsides {
    /** JMH names each thread that runs a benchmark after it, then this, then a number. */
    public static final String WORKER = "-jmh-worker-";

    /** JMH sets this property in a fork whose blackholes are the compiler's. */
    static final String COMPILER_BLACKHOLES = "compilerBlackholesEnabled";

    private ForkInsides() {}

    /**
     * JMH fixes the length and the number of iterations before the fork starts, when nobody knows how fast the benchmark is or
     * when it will be warm. It reads both fields anew for each iteration, so setting them works. If that stopped working, every
     * fork of a hash would fail its count of operations.
     */
    static void setBatchSize(IterationParams iterations, int operations) {
        set(iterations, "batchSize", operations);
    }

    static void setCount(IterationParams iterations, int count) {
        set(iterations, "count", count);
    }

    private static void set(IterationParams iterations, String name, int value) {
        try {
            Field field =
                    Class.forName("org.openjdk.jmh.infra.IterationParamsL2").getDeclaredField(name);
            field.setAccessible(true);
            field.setInt(iterations, value);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("this version of JMH has no field " + name, e);
        }
    }
}
