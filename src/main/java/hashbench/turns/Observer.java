package hashbench.turns;

import hashbench.result.Gap;
import hashbench.result.Key;
import hashbench.result.Turn;

/** Hears what the engine does. It is called between turns, so it must be quick. */
public interface Observer {
    default void groupBegins(Group group) {}

    default void started() {}

    default void warmedUp() {}

    default void measured(Key cell, Turn turn) {}

    default void dropped(Gap gap) {}

    default void groupEnded(Group group) {}

    /** The JVM is ending on a signal, and the forks have been killed. */
    default void interrupted() {}
}
