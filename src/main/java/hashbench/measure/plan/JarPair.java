package hashbench.measure.plan;

import hashbench.measure.Request;
import hashbench.result.BadInputException;
import hashbench.result.compare.Comparison;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns {@code compare OLD.jar NEW.jar} into the request that measures both as providers. */
public record JarPair(Request typed, Path before, Path after) {
    /** Shorter than for {@code run}: a ratio gains more from another fork than from a longer one. */
    private static final String TIME = "200ms";

    /** So many forks in all take just under a minute. */
    private static final int FORKS_IN_ALL = 40;

    private static final int FEWEST_FORKS = 4;
    private static final int MOST_FORKS = 15;

    public List<Cell> cells() {
        try {
            return Cells.of(withJars(typed.options()));
        } catch (BadInputException e) {
            // The user typed no --library, so a message about a jar must not name one.
            throw new BadInputException(String.valueOf(e.getMessage()).replaceFirst("^--library \\w+=", ""));
        }
    }

    /** With the effort that suits these cells, unless the user chose it. */
    public Request request(List<Cell> cells) {
        Map<String, List<String>> options = new LinkedHashMap<>(typed.options());
        if (!OptionTable.QUICK.isIn(typed)) {
            if (!OptionTable.LOOPS.isIn(typed)) {
                options.putIfAbsent(OptionTable.TIME.name(), List.of(TIME));
            }
            long fitting = FORKS_IN_ALL / cells.stream().filter(Cell::isOffered).count();
            options.putIfAbsent(
                    OptionTable.FORKS.name(),
                    List.of(Long.toString(Math.max(FEWEST_FORKS, Math.min(MOST_FORKS, fitting)))));
        }
        return withJars(options);
    }

    private Request withJars(Map<String, List<String>> others) {
        Map<String, List<String>> options = new LinkedHashMap<>(others);
        options.put(OptionTable.LIBRARY.name(), List.of(Comparison.OLD + "=" + before, Comparison.NEW + "=" + after));
        options.put(OptionTable.PROVIDERS.name(), List.of(Comparison.OLD + "," + Comparison.NEW));
        return new Request(options);
    }
}
