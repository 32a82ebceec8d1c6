package hashbench.plan;

import hashbench.result.Goal;
import hashbench.result.benchmark.Approach;
import hashbench.result.benchmark.Manner;
import hashbench.turns.Load;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How long a comparison of benchmarks may take if the user does not say: as long as JMH would for both sides, within limits. */
public final class SuiteBudget {
    /** For hashes too. */
    static final long LEAST_NANOS = 90_000_000_000L;

    /** A minute is nobody's loss. */
    private static final long LEAST_PATIENCE_NANOS = 60_000_000_000L;
    /** With fewer, the intervals of a large suite are too wide to settle anything, however little JMH would have run. */
    private static final int FEWEST_ROUNDS = 6;
    /** What these leave open lies close to the threshold, and JMH's usual 17 minutes a benchmark would be spent on it in vain. */
    private static final int MOST_ROUNDS = 30;

    private static final long START_NANOS = 400_000_000;

    private SuiteBudget() {}

    /** The plan with the budget that suits its cells. One with another goal, or none, stays as it is. */
    public static Plan fit(Plan plan) {
        Goal goal = plan.settings().goal();
        if (goal == null || goal.patienceNanos() == null) {
            return plan;
        }
        List<BenchmarkCell> cells = plan.offered(BenchmarkCell.class);
        long inJmh = (long) cells.stream()
                .mapToDouble(cell -> (double) cell.declared().forks()
                        * (double) cell.leeway().longer().totalNanos())
                .sum();
        long witnesses = nanosOf(
                cells.stream().map(BenchmarkCell::approach).filter(approach -> approach.manner() == Manner.WITNESS));
        long round = nanosOf(plan.loads().stream().map(Load::approach).flatMap(Optional::stream));
        long forRounds = Math.max(FEWEST_ROUNDS * round, Math.min(MOST_ROUNDS * round, inJmh - witnesses));
        return plan.withSettings(plan.settings()
                .withGoal(new Goal(
                        witnesses + Math.max(LEAST_NANOS, forRounds),
                        null,
                        goal.threshold(),
                        Math.max(LEAST_PATIENCE_NANOS, inJmh))));
    }

    private static long nanosOf(Stream<Approach> forks) {
        return forks.mapToLong(fork -> START_NANOS + fork.totalNanos()).sum();
    }
}
