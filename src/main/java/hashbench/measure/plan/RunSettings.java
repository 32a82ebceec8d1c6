package hashbench.measure.plan;

import hashbench.measure.Names;
import hashbench.measure.Request;
import hashbench.result.Axis;
import hashbench.result.Goal;
import hashbench.result.Key;
import hashbench.result.Schedule;
import hashbench.result.Settings;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the options that hold for every cell of a run. */
public final class RunSettings {
    private static final long USUAL_BUDGET_NANOS = 600_000_000_000L;

    private RunSettings() {}

    /** Empty if the number of rounds is fixed. {@code threshold} is that of a comparison. */
    public static Optional<Goal> goal(Request request, @Nullable Double threshold) {
        Optional<Option<?>> open = Stream.<Option<?>>of(OptionTable.PRECISION, OptionTable.BUDGET)
                .filter(option -> option.isIn(request))
                .findFirst();
        if (open.isEmpty()) {
            return Optional.empty();
        }
        for (Option<?> exact : List.of(OptionTable.FORKS, OptionTable.QUICK)) {
            if (exact.isIn(request)) {
                throw exact.refusal(exact.name() + " fixes the number of rounds, and "
                        + open.get().name() + " leaves it open. Give one of them.");
            }
        }
        if (OptionTable.SCHEDULE.get(request) == Schedule.SEQUENTIAL) {
            throw OptionTable.SCHEDULE.refusal(
                    "--schedule sequential has no rounds for " + open.get().name() + " to add. Use turns or rounds.");
        }
        return Optional.of(new Goal(
                OptionTable.BUDGET.find(request).orElse(USUAL_BUDGET_NANOS),
                OptionTable.PRECISION.find(request).orElse(null),
                threshold));
    }

    public static Settings of(Request request, List<Cell> cells, Optional<Goal> goal) {
        boolean quick = OptionTable.QUICK.isIn(request);
        return new Settings(
                OptionTable.FORKS
                        .find(request)
                        .orElse(goal.isPresent() ? 1L : quick ? 3L : 5L)
                        .intValue(),
                OptionTable.SCHEDULE.get(request),
                // A ratio gains more from another fork than from a longer one.
                time(request, quick || goal.isPresent()),
                OptionTable.WARMUP.get(request).orElse(null),
                OptionTable.SEED.get(request),
                OptionTable.COUNTERS.isIn(request),
                OptionTable.BASELINE
                        .find(request)
                        .map(text -> baseline(text, cells))
                        .orElse(Key.EMPTY),
                goal.orElse(null),
                goal.isPresent() && !OptionTable.TIME.isIn(request) && !OptionTable.LOOPS.isIn(request));
    }

    private static @Nullable Long time(Request request, boolean brief) {
        if (OptionTable.LOOPS.isIn(request)) {
            if (OptionTable.TIME.isIn(request)) {
                throw OptionTable.TIME.refusal(
                        "--loops and --time both say how much to measure. Give one of them.", OptionTable.LOOPS);
            }
            return null;
        }
        long nanos = OptionTable.TIME.find(request).orElse(brief ? 200_000_000L : 1_000_000_000L);
        if (nanos == 0) {
            throw OptionTable.TIME.refusal("--time 0 would measure nothing. Give a time such as 500ms.");
        }
        return nanos;
    }

    /** Each item is {@code axis=value}, or the bare name of a provider or an algorithm. */
    private static Key baseline(String text, List<Cell> cells) {
        List<Key> offered =
                cells.stream().filter(Cell::isOffered).map(Cell::key).toList();
        Key filter = Key.EMPTY;
        for (String item : OptionValues.split(OptionTable.BASELINE.name(), text)) {
            String[] parts = item.split("=", 2);
            String value = parts[parts.length - 1];
            boolean provider =
                    offered.stream().anyMatch(key -> key.get(Axis.PROVIDER).equals(value));
            String axis = parts.length == 2
                    ? Names.choose("axis", parts[0], Axis.ALL, name -> name)
                    : provider ? Axis.PROVIDER : Axis.ALGORITHM;
            filter = filter.with(
                    axis, axis.equals(Axis.ALGORITHM) ? Names.algorithm(value).id() : value);
        }
        Key baseline = filter;
        if (offered.stream().noneMatch(key -> key.matches(baseline))) {
            throw OptionTable.BASELINE.refusal(
                    "--baseline " + text + " is not among the cells to measure. Add it to the run, or choose another.");
        }
        return baseline;
    }
}
