package hashbench.turns;

import hashbench.result.Gap;
import hashbench.result.Key;
import hashbench.result.Run;
import hashbench.result.Turn;
import java.time.Duration;
import java.util.List;

/** Hears how a run is going. It is called between turns, so it must be quick. */
public interface Progress {
    Progress UNHEARD = new Progress() {};

    /** Before the first fork starts. {@code notes} are warnings about the circumstances. */
    default void begun(Run run, List<String> notes) {}

    /** All that is now known to come. */
    default void expect(List<Group> groups) {}

    default void groupBegins(Group group) {}

    /** After each turn of a warm-up. */
    default void warmedUp() {}

    default void measured(Key cell, Turn turn) {}

    default void dropped(Gap gap) {}

    default void groupEnded(Group group) {}

    /** How narrow the widest ratio's interval is by now: 0.02 for 2%. */
    default void knownWithin(double halfWidth) {}

    /** For work that is no round, such as profiling. */
    default void busy(String activity, Duration left) {}

    /** The JVM is ending on a signal. The forks have been killed, and the finished rounds are saved. */
    default void interrupted() {}
}
