package hashbench.result;

import hashbench.support.Keyword;

/** The order in which forks run. */
public enum Schedule implements Keyword {
    /** The forks of a round are alive together and take short turns. */
    TURNS,
    /** JMH's own order: every fork of one cell, then every fork of the next. */
    SEQUENTIAL,
    /** One fork at a time, but round by round and shuffled, so that drift widens an interval and does not bend a ratio. */
    ROUNDS
}
