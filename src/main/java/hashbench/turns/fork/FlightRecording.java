package hashbench.turns.fork;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import jdk.jfr.Recording;

/** Samples a fork with the JDK's Flight Recorder. No other events are on, so the file holds no paths and no environment. */
public final class FlightRecording {
    public static final String TIME_EVENT = "jdk.ExecutionSample";
    public static final String GARBAGE_EVENT = "jdk.ObjectAllocationSample";
    public static final Duration PERIOD = Duration.ofMillis(2);

    /** The recorder samples no more threads than this in one period. */
    public static final int MOST_THREADS = 5;

    private FlightRecording() {}

    /** The file is written when the JVM exits. */
    static void start(Path file) throws IOException {
        Recording recording = new Recording();
        recording.enable(TIME_EVENT).withPeriod(PERIOD);
        recording.enable(GARBAGE_EVENT).withStackTrace().with("throttle", "1000/s");
        recording.setDestination(file);
        recording.setDumpOnExit(true);
        recording.start();
    }
}
