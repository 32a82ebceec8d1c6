package hashbench.turns.fork;

import java.util.List;
import java.util.Map;

/**
 * What a fork is told to run.
 *
 * @param entry the benchmark's line in JMH's list
 * @param java the program that it was started with, and {@code flags} its flags. A benchmark may ask JMH for both
 * @param gate the class name of its profiler
 * @param onGateThread whether it runs on the {@link SameThread}
 * @param recording the file for a {@link FlightRecording}; empty for none
 */
public record Assignment(
        String entry,
        Map<String, String> parameters,
        int threads,
        String java,
        List<String> flags,
        String gate,
        boolean onGateThread,
        Iterations iterations,
        String recording) {}
