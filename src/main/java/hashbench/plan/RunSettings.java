package hashbench.plan;

import hashbench.result.Goal;
import hashbench.result.Schedule;
import hashbench.result.Settings;
import hashbench.result.benchmark.Approach;
import hashbench.result.benchmark.Manner;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the options that hold for every cell of a run. */
public final class RunSettings {
    private static final long USUAL_BUDGET_NANOS = 600_000_000_000L;

    /** For --quick, and wherever a ratio is wanted: that gains more from another fork than from a longer one. */
    static final long BRIEF_NANOS = 200_000_000;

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
                threshold,
                null));
    }

    public static Settings of(Request request, List<? extends Measurable> cells, Optional<Goal> goal) {
        boolean quick = OptionTable.QUICK.isIn(request);
        boolean benchmarks = cells.stream().anyMatch(BenchmarkCell.class::isInstance);

        Long time = time(request, quick || goal.isPresent());
        return new Settings(
                OptionTable.FORKS
                        .find(request)
                        .orElse(goal.isPresent() ? 1L : quick ? 3L : 5L)
                        .intValue(),
                OptionTable.SCHEDULE.get(request),
                benchmarks && !OptionTable.TIME.isIn(request) ? null : time,
                OptionTable.WARMUP.get(request).orElse(null),
                OptionTable.SEED.get(request),
                OptionTable.COUNTERS.isIn(request),
                Baseline.of(request, cells),
                goal.map(usual -> OptionTable.BUDGET.isIn(request) ? usual : afterWitnesses(usual, cells))
                        .orElse(null),
                !benchmarks && goal.isPresent() && !OptionTable.TIME.isIn(request) && !OptionTable.LOOPS.isIn(request));
    }

    /** A budget that the user did not choose is for the rounds, so the time of the witnesses is added to it. */
    private static Goal afterWitnesses(Goal goal, List<? extends Measurable> cells) {
        long witnesses = cells.stream()
                .filter(Measurable::isOffered)
                .flatMap(cell -> cell.load().approach().stream())
                .filter(approach -> approach.manner() == Manner.WITNESS)
                .mapToLong(Approach::totalNanos)
                .sum();
        return goal.withBudgetNanos(goal.budgetNanos() + witnesses);
    }

    private static @Nullable Long time(Request request, boolean brief) {
        if (OptionTable.LOOPS.isIn(request)) {
            if (OptionTable.TIME.isIn(request)) {
                throw OptionTable.TIME.refusal(
                        "--loops and --time both say how much to measure. Give one of them.", OptionTable.LOOPS);
            }
            return null;
        }
        long nanos = OptionTable.TIME.find(request).orElse(brief ? BRIEF_NANOS : 1_000_000_000L);
        if (nanos == 0) {
            throw OptionTable.TIME.refusal("--time 0 would measure nothing. Give a time such as 500ms.");
        }
        return nanos;
    }
}
