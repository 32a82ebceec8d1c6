package hashbench.report.run;

import hashbench.compare.GoalProgress;
import hashbench.report.document.Numbers;
import hashbench.result.Goal;
import hashbench.result.Run;
import hashbench.support.Words;
import java.util.Optional;

/** What a report says of a run that added rounds until it knew enough. */
public final class GoalText {
    /** The noise is itself only estimated, so the advice has some time to spare. */
    private static final double SPARE = 1.2;

    private GoalText() {}

    /** Whether the goal was reached, and if not, how close the run came and what budget would do. */
    public static Optional<String> finding(Run run) {
        Goal goal = run.setup().settings().goal();
        if (goal == null
                || !goal.watchesFigures()
                || !run.complete()
                || run.samples().isEmpty()) {
            return Optional.empty();
        }
        GoalProgress goalProgress = GoalProgress.of(run);
        Double precision = goal.precision();
        String rounds = Words.count(run.rounds(), "round");
        if (goalProgress.open().isEmpty()) {
            return Optional.ofNullable(precision)
                    .map(asked -> "After " + rounds + ", every ratio is known within " + percent(asked) + ".");
        }
        String reached = goalProgress
                .halfWidth()
                .map(width -> "The least certain ratio is known within " + percent(width)
                        + (precision == null ? "." : ", and you asked for " + percent(precision) + "."))
                .orElse("That is too few for an interval.");
        return Optional.of("The budget of " + duration(goal.budgetNanos()) + " ended after " + rounds + ". " + reached
                + " " + advice(goalProgress, goal));
    }

    private static String advice(GoalProgress goalProgress, Goal goal) {
        return goalProgress
                .budgetNeeded()
                .map(needed -> (long) (SPARE * (double) Math.max(needed.toNanos(), goal.budgetNanos())))
                .filter(nanos -> nanos <= Goal.MAX_BUDGET_NANOS)
                .map(nanos -> "About --budget " + duration(nanos) + " would do.")
                .orElse(
                        "No budget within the limit would do. "
                                + (goal.threshold() == null
                                        ? "Ask for less precision, or measure fewer cells."
                                        : "The change may be about as large as the threshold. Try another --threshold, or fewer cells."));
    }

    /** For the list of what was done. */
    static String method(Goal goal) {
        Double precision = goal.precision();
        String budget = "the budget of " + duration(goal.budgetNanos()) + " ended.";
        if (!goal.watchesFigures()) {
            return "Rounds were added until " + budget;
        }
        return "Rounds were added until "
                + (precision == null
                        ? "each cell had its verdict"
                        : "every ratio was known within " + percent(precision))
                + ", or " + budget
                + " Each look at the figures is another chance of a false alarm, so the ratios' intervals are wider than for a fixed number of forks.";
    }

    private static String percent(double share) {
        return Numbers.tick(Math.ceil(1000 * share - 1e-9) / 10) + "%";
    }

    /** Rounded up, and as an option takes it. */
    private static String duration(long nanos) {
        long seconds = (long) Math.ceil((double) nanos / 1e9);
        return seconds > 150 || seconds % 60 == 0 ? (seconds + 59) / 60 + "min" : seconds + "s";
    }
}
