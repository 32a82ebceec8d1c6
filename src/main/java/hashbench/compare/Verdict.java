package hashbench.compare;

import hashbench.support.Keyword;

/** What a comparison shows of one cell. The order is that of a report: what needs attention comes first. */
public enum Verdict implements Keyword {
    /** Shown to take longer by more than the threshold. */
    SLOWER,
    /** The interval lies across a threshold, or there is none. */
    INCONCLUSIVE,
    FASTER,
    /** Shown to be within the threshold. */
    SAME,
    /** One side, or both, has no figures. */
    MISSING
}
