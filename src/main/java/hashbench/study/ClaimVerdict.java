package hashbench.study;

import java.util.Locale;

/** What the evidence says of a claim, or of a quality check. */
public enum ClaimVerdict {
    HOLDS,
    FAILS,
    INCONCLUSIVE,
    NOT_TESTED;

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
