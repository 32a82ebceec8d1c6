package hashbench.bench;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The one benchmark behind every figure: an operation of a workload, with an algorithm from a provider.
 *
 * <p>{@code hashbench run} sets every option itself. The annotations are for plain JMH, from an IDE or with {@code
 * hashbench jmh -p algorithm=blake3 -p provider=bc,vector}.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(
        value = 3,
        jvmArgs = {"-Xms66m", "-Xmx66m", "-XX:+AlwaysPreTouch", "-XX:+UseSerialGC"},
        jvmArgsPrepend = "--add-modules=jdk.incubator.vector")
public class HashBenchmark {
    /** Returns the digest, so that JMH keeps the JIT from dropping the work as unused. */
    @Benchmark
    public byte[] hash(Worker worker) {
        return worker.operate();
    }
}
