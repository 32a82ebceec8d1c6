package hashbench.support;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** A constant of an enum that users type and read, or that results store. */
public interface Keyword {
    String name();

    /** {@code NOT_YET} is {@code not-yet}. */
    @JsonValue
    default String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
