package steady;

import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Ordinary code, which computes and allocates, with ordinary annotations. steady_trials.py gives its slower copy 11 passes. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(3)
public class Steady {
    private int passes = 10;
    private final int[] numbers = new Random(1).ints(1000).toArray();

    @Benchmark
    public long copyAndHash() {
        long sum = 0;
        for (int pass = 0; pass < passes; pass++) {
            sum += Arrays.hashCode(numbers.clone());
        }
        return sum;
    }
}
