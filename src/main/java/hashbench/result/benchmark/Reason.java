package hashbench.result.benchmark;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** Why a cell got its {@link Manner}. Results store these names. */
public enum Reason {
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

    @JsonValue
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
