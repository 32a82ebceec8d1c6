package hashbench.turns.fork;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import jdk.jfr.Recording;

/** Watches a fork with the JDK's Flight Recorder. No other events are on, so the file holds no paths and no environment. */
public final class FlightRecording {
    public static final String TIME_EVENT = "jdk.ExecutionSample";
    public static final String GARBAGE_EVENT = "jdk.ObjectAllocationSample";
    public static final String MONITOR_EVENT = "jdk.JavaMonitorEnter";
    public static final String PARK_EVENT = "jdk.ThreadPark";
    public static final String PAUSE_EVENT = "jdk.GCPhasePause";
    public static final String COMPILATION_EVENT = "jdk.Compilation";
    public static final String DEOPTIMISATION_EVENT = "jdk.Deoptimization";
    public static final List<String> EVENTS = List.of(
            TIME_EVENT, GARBAGE_EVENT, MONITOR_EVENT, PARK_EVENT, PAUSE_EVENT, COMPILATION_EVENT, DEOPTIMISATION_EVENT);

    public static final Duration PERIOD = Duration.ofMillis(2);

    /** The recorder samples no more threads than this in one period. */
    public static final int MOST_THREADS = 5;

    /** Shorter waits would fill the file, and are mostly a thread that spins. */
    private static final Duration SHORTEST_WAIT = Duration.ofNanos(5_000);

    /** Starting the recorder gives the JIT much to do. The benchmark's methods should not queue behind that. */
    private static final Duration SETTLING = Duration.ofMillis(300);

    private FlightRecording() {}

    /** The file is written when the JVM exits. */
    static void start(Path file) throws IOException {
        Recording recording = new Recording();
        recording.enable(TIME_EVENT).withPeriod(PERIOD);
        recording.enable(GARBAGE_EVENT).withStackTrace().with("throttle", "1000/s");
        recording.enable(MONITOR_EVENT).withStackTrace().withThreshold(SHORTEST_WAIT);
        recording.enable(PARK_EVENT).withStackTrace().withThreshold(SHORTEST_WAIT);
        recording.enable(PAUSE_EVENT).withoutThreshold();
        recording.enable(COMPILATION_EVENT).withoutThreshold();
        recording.enable(DEOPTIMISATION_EVENT).withoutStackTrace();
        recording.setDestination(file);
        recording.setDumpOnExit(true);
        recording.start();
        LockSupport.parkNanos(SETTLING.toNanos());
    }
}
