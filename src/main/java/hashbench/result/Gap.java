package hashbench.result;

import hashbench.support.Keyword;

/** A cell that has no figures, and why. */
public record Gap(Key cell, Kind kind, String reason) {
    /** Whether the cell could not be measured here, or should have been and was not. */
    public enum Kind implements Keyword {
        UNSUPPORTED,
        FAILED
    }

    public boolean failed() {
        return kind == Kind.FAILED;
    }
}
