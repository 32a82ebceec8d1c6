package hashbench.bench;

import java.util.OptionalLong;
import org.openjdk.jmh.annotations.Benchmark;

/**
 * WRONG ON PURPOSE: the loop that everybody writes first.
 *
 * <p>In a new JVM it times the interpreter and the loading of classes, and its clock moves in whole milliseconds, or worse. hashbench
 * keeps its reading as the metric {@code reported-time}. The fix is {@link HashBenchmark}.
 */
public class StopwatchTrap {
    @Benchmark
    public void loop(Desk desk, Subject subject) {
        desk.count();
        long start = System.currentTimeMillis();
        for (int i = 0; i < subject.batch; i++) {
            desk.hash();
        }
        desk.stopwatchMillis = OptionalLong.of(System.currentTimeMillis() - start);
    }
}
