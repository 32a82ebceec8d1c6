package hashbench.turns;

import hashbench.result.Turn;
import hashbench.turns.fork.Loop;
import hashbench.turns.fork.Reading;
import java.time.Duration;

/** Cuts a fork's work into turns. An order is what the fork is told for one turn; its {@link Loop} says what that means. */
interface TurnSizer {
    /** Long measurements get longer turns, to keep the result file small. */
    int MAX_TURNS = 500;

    /** A turn may take this many times as long as expected before it counts as hung. */
    int SLOWDOWN_ALLOWED = 20;

    int warmUpOrder();

    int measuredOrder();

    /** What the fork said of its latest turn. */
    default void read(Reading reading) {}

    void warmedUp(Turn turn);

    void measured(Turn turn);

    /** From now on, other ranks take each turn too. */
    default void keepStep() {}

    /** The share of the measurement that is done; 1 or more when all is. */
    double progress();

    /** About what {@link #progress} will be after the next turn. */
    double progressAfterNextTurn();

    /** After this long, a turn with that order has hung. */
    Duration limit(int order);
}
