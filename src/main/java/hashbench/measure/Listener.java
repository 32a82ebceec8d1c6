package hashbench.measure;

import hashbench.result.Gap;
import java.time.Duration;

/** Hears how a run is going. It is called between turns, so it must be quick. */
public interface Listener {
    /** Before the first fork starts. */
    void begun(Forecast forecast);

    /** {@code share} runs from 0 to 1. */
    void progressed(double share, Duration left, String activity);

    void gap(Gap gap);

    /** The JVM is ending on a signal. The rounds that were finished are saved. */
    void interrupted();
}
