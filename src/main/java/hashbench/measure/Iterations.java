package hashbench.measure;

import java.lang.reflect.Field;
import org.openjdk.jmh.infra.IterationParams;

/**
 * Changes the length and the number of a running fork's iterations. JMH fixes both before the fork starts, when nobody
 * knows how fast the hash is or when it will be warm. It reads both fields anew for each iteration, so setting them
 * works. This is our only reach into JMH's insides; if it stopped working, every fork would fail its count of hashes.
 */
final class Iterations {
    private Iterations() {}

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
