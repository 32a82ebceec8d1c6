package hashbench.cli;

import hashbench.measure.Plan;
import hashbench.measure.Planner;
import hashbench.measure.Request;
import hashbench.result.BadInputException;
import hashbench.result.compare.Comparison;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Turns {@code compare OLD.jar NEW.jar} into the run that measures both as providers. */
final class JarRequest {
    /** The options of {@code run} that the two jars decide. */
    static final List<String> DECIDED = List.of("--providers", "--library", "--baseline");

    /** Shorter than for {@code run}: a ratio gains more from another fork than from a longer one. */
    private static final String TIME = "200ms";

    /** So many forks in all take just under a minute. */
    private static final int FORKS_IN_ALL = 40;

    private static final int FEWEST_FORKS = 4;
    private static final int MOST_FORKS = 15;

    private JarRequest() {}

    static Plan plan(Request typed, Path before, Path after) {
        Map<String, List<String>> options = new LinkedHashMap<>(typed.options());
        if (Stream.of("--loops", "--time", "--quick").noneMatch(options::containsKey)) {
            options.put("--time", List.of(TIME));
        }
        if (Stream.of("--forks", "--quick").noneMatch(options::containsKey)) {
            int fitting = FORKS_IN_ALL
                    / withJars(options, before, after).offeredKeys().size();
            options.put("--forks", List.of(Integer.toString(Math.max(FEWEST_FORKS, Math.min(MOST_FORKS, fitting)))));
        }
        return withJars(options, before, after);
    }

    private static Plan withJars(Map<String, List<String>> others, Path before, Path after) {
        Map<String, List<String>> options = new LinkedHashMap<>(others);
        options.put("--library", List.of(Comparison.OLD + "=" + before, Comparison.NEW + "=" + after));
        options.put("--providers", List.of(Comparison.OLD + "," + Comparison.NEW));
        try {
            return Planner.plan(new Request(options));
        } catch (BadInputException e) {
            // The user typed no --library, so a message about a jar must not name one.
            throw new BadInputException(String.valueOf(e.getMessage()).replaceFirst("^--library \\w+=", ""));
        }
    }
}
