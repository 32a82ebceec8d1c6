package hashbench.result.benchmark;

import hashbench.support.Keyword;

/** Why a cell got its {@link Manner}. Results store these names. */
public enum Reason implements Keyword {
    UNKNOWN("not yet known"),
    STEADY("steady"),
    BRIEF("brief already"),
    SEES_ITERATIONS("iterations matter"),
    THREADS("several threads"),
    SETTLES_LATE("settles late"),
    CHANGES_SPEED("speed changes"),
    RARE_CALLS("rare long calls"),
    COLD("starts cold"),
    SINGLE_SHOTS("single shots"),
    EXECUTOR("own executor"),
    OTHER_THREADS("other threads work"),
    OUTSIDE("files or ports"),
    FAILED_IN_COMPANY("failed in turns"),
    DISAGREED("turns changed it"),
    OTHER_SIDE("as the other version"),
    ASKED("as asked");

    private final String words;

    Reason(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }
}
