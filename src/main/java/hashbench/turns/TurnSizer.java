package hashbench.turns;

import hashbench.result.Settings;
import hashbench.result.Turn;
import java.time.Duration;
import java.util.Objects;

/** Cuts a fork's work into turns. An order is what the fork is told for one turn; its {@link Loop} says what that means. */
interface TurnSizer {
    /** Waking several threads or processes takes a fraction of a millisecond, and that is inside their time. */
    long PARALLEL_TURN_NANOS = 100_000_000;

    /** Long measurements get longer turns, to keep the result file small. */
    int MAX_TURNS = 500;

    /** A turn may take this many times as long as expected before it counts as hung. */
    int SLOWDOWN_ALLOWED = 20;

    int warmUpOrder();

    int measuredOrder();

    /** How long the latest turn took from its order to its answer, with all that was not timed. */
    default void lasted(long nanos) {}

    /** Returns the turn as the warm-up should count it. */
    Turn warmedUp(Turn turn);

    void measured(Turn turn);

    /** From now on, other ranks take each turn too. */
    default void keepStep() {}

    /** The share of the measurement that is done; 1 or more when all is. */
    double progress();

    /** About what {@link #progress} will be after the next turn. */
    double progressAfterNextTurn();

    /** After this long, a turn with that order has hung. */
    Duration limit(int order);

    /** For a measurement of a fixed time. */
    static double progressAt(Settings settings, double operations, double nanos) {
        double ofTime = nanos / (double) Objects.requireNonNull(settings.timeNanos());
        double ofStretch =
                Math.max(operations / Settings.STRETCH_OPERATIONS, nanos / (double) Settings.LONGEST_STRETCH_NANOS);
        return settings.stretched() ? Math.min(ofTime, ofStretch) : ofTime;
    }
}
