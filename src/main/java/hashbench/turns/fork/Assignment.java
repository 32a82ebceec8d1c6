package hashbench.turns.fork;

import java.util.Map;

/**
 * What a fork is told to run.
 *
 * @param list JMH's list of benchmarks, which must have this one
 * @param gate the class name of its profiler
 * @param onGateThread whether it runs on the {@link SameThread}
 * @param recording the file for a {@link FlightRecording}; empty for none
 */
public record Assignment(
        String list,
        String benchmark,
        Map<String, String> parameters,
        int threads,
        String gate,
        boolean onGateThread,
        Loop loop,
        String recording) {}
