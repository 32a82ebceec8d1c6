package hashbench.measure.plan;

import hashbench.measure.Request;
import hashbench.result.BadInputException;
import hashbench.result.Goal;
import hashbench.result.Schedule;
import hashbench.result.Settings;
import hashbench.result.compare.Comparison;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns {@code compare OLD.jar NEW.jar} into the request that measures both as providers. */
public record JarPair(Request typed, Path before, Path after, double threshold) {
    /** Shorter than for {@code run}: a ratio gains more from another fork than from a longer one. */
    private static final String TIME = "200ms";

    private static final long USUAL_BUDGET_NANOS = 90_000_000_000L;

    /** Fewer give no verdict even on a gross regression. Only a budget that the user chose may cut them short. */
    private static final int FEWEST_FORKS = 4;

    /** JMH's own order has no rounds to add. There, so many forks in all take about a minute. */
    private static final int FORKS_IN_SEQUENCE = 40;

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
        if (leavesEffortOpen() && OptionTable.SCHEDULE.get(typed) == Schedule.SEQUENTIAL) {
            long fitting =
                    FORKS_IN_SEQUENCE / cells.stream().filter(Cell::isOffered).count();
            options.put(
                    OptionTable.FORKS.name(),
                    List.of(Long.toString(Math.max(FEWEST_FORKS, Math.min(MOST_FORKS, fitting)))));
        }
        if (options.containsKey(OptionTable.FORKS.name())
                && !OptionTable.QUICK.isIn(typed)
                && !OptionTable.LOOPS.isIn(typed)) {
            options.putIfAbsent(OptionTable.TIME.name(), List.of(TIME));
        }
        return withJars(options);
    }

    /** {@code request} is the one above. */
    public Settings settings(Request request, List<Cell> cells) {
        return leavesEffortOpen() && !OptionTable.FORKS.isIn(request)
                ? RunSettings.of(request, cells, Optional.of(new Goal(USUAL_BUDGET_NANOS, null, threshold)))
                        .withForks(FEWEST_FORKS)
                : RunSettings.of(request, cells, RunSettings.goal(request, threshold));
    }

    private boolean leavesEffortOpen() {
        return Stream.of(OptionTable.FORKS, OptionTable.QUICK, OptionTable.BUDGET)
                .noneMatch(option -> option.isIn(typed));
    }

    private Request withJars(Map<String, List<String>> others) {
        Map<String, List<String>> options = new LinkedHashMap<>(others);
        options.put(OptionTable.LIBRARY.name(), List.of(Comparison.OLD + "=" + before, Comparison.NEW + "=" + after));
        options.put(OptionTable.PROVIDERS.name(), List.of(Comparison.OLD + "," + Comparison.NEW));
        return new Request(options);
    }
}
