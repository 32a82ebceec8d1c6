package spans;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Operations from about a nanosecond to about a second. See bench_against_jmh.py. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class Spans {
    @Param({"0", "20", "500", "500000", "500000000"})
    int steps;

    long seed = 42;

    /** Each step needs the last, so the JIT can neither drop nor overlap them. */
    @Benchmark
    public long chain() {
        long value = seed;
        for (int i = 0; i < steps; i++) {
            value = value * value + i;
        }
        return value;
    }
}
