package hashbench.measure;

import hashbench.result.Gap;
import java.time.Duration;
import java.util.List;

/** Hears how a run is going. It is called between turns, so it must be quick. */
public interface Listener {
    /** Before the first fork starts. {@code notes} are warnings about the circumstances. */
    default void begun(Forecast forecast, List<String> notes) {}

    /** {@code share} runs from 0 to 1. */
    default void progressed(double share, Duration left, String activity) {}

    default void gap(Gap gap) {}

    default void ended() {}

    /** The JVM is ending on a signal. The rounds that were finished are saved. */
    default void interrupted() {}
}
