package hashbench.result;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** The order in which forks run. */
public enum Schedule {
    /** The forks of a round are alive together and take short turns. */
    TURNS,
    /** JMH's own order: every fork of one cell, then every fork of the next. */
    SEQUENTIAL;

    @JsonValue
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
