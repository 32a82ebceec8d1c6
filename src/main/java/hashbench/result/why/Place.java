package hashbench.result.why;

import java.util.Map;

/**
 * A place in the code.
 *
 * @param line 0 if the class has no line numbers
 * @param source the lines around it by their numbers, if we have its source
 */
public record Place(String method, int line, Map<Integer, String> source) {
    public static final Place NOWHERE = new Place("", 0, Map.of());
}
