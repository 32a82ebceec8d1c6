package hashbench.input;

import hashbench.result.Key;
import hashbench.result.Score;
import java.util.Map;

/**
 * A row as a reader found it, before it is told apart from the others.
 *
 * @param place where in the file it is
 * @param rounding what a score of 0 is known to lie below
 * @param secondary by name; more may be added
 */
record JmhEntry(
        String place,
        Key cell,
        JmhJvm jvm,
        Score score,
        double rounding,
        Map<String, Score> secondary,
        boolean disturbed) {}
