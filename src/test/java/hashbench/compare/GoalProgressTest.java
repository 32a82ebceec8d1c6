package hashbench.compare;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.report.Report;
import hashbench.result.Axis;
import hashbench.result.Goal;
import hashbench.result.Key;
import hashbench.result.MadeUp;
import hashbench.result.Run;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GoalProgressTest {
    private static final long MINUTE = 60_000_000_000L;
    private static final int ROUNDS = 20;

    private final Random random = new Random(14);

    private double[] times(double mean, double noise, int rounds) {
        return DoubleStream.generate(() -> mean * Math.exp(noise * random.nextGaussian()))
                .limit(rounds)
                .toArray();
    }

    private static MadeUp jars(Goal goal, int lastLook) {
        return new MadeUp().library(Comparison.OLD).library(Comparison.NEW).towards(goal, lastLook);
    }

    private static MadeUp pair(MadeUp run, String algorithm, double[] before, double[] after) {
        Key cell = MadeUp.key(algorithm);
        return run.cell(cell.with(Axis.PROVIDER, Comparison.OLD), before)
                .cell(cell.with(Axis.PROVIDER, Comparison.NEW), after);
    }

    /** Runs the gate as the engine does, a round at a time. Without a goal the intervals are the ordinary ones. */
    private long slowerIn(int trials, double slowdown, Goal goal) {
        return IntStream.range(0, trials)
                .filter(trial -> {
                    double[] before = times(100, 0.02, ROUNDS);
                    double[] after = times(100 * slowdown, 0.02, ROUNDS);
                    return IntStream.rangeClosed(2, ROUNDS)
                            .mapToObj(round -> pair(
                                            jars(goal, ROUNDS),
                                            "sha256",
                                            Arrays.copyOf(before, round),
                                            Arrays.copyOf(after, round))
                                    .run())
                            .map(run -> Comparison.within(run, 0.05)
                                    .changes()
                                    .get(0)
                                    .verdict())
                            .filter(verdict -> verdict != Verdict.INCONCLUSIVE)
                            .findFirst()
                            .equals(Optional.of(Verdict.SLOWER));
                })
                .count();
    }

    /** Right at the threshold is the hardest case. One side of a 95% interval may miss 10 times in 400. */
    @Test
    void stoppingAtTheFirstVerdictRaisesNoMoreFalseAlarms() {
        Goal goal = new Goal(MINUTE, null, 0.05, null);
        assertThat(slowerIn(400, 1.05, goal)).isLessThanOrEqualTo(13);
        assertThat(slowerIn(400, 1.05, null)).isGreaterThan(35);
        assertThat(slowerIn(50, 1.09, goal)).isGreaterThanOrEqualTo(48);
    }

    @Test
    void onlyThePairsWithoutAVerdictStayOpen() {
        MadeUp run = jars(new Goal(MINUTE, null, 0.05, null), 0);
        pair(run, "sha256", times(100, 0.005, 14), times(100, 0.005, 14));
        pair(run, "blake3", times(100, 0.005, 10), times(200, 0.005, 10));
        pair(run, "md5", times(100, 0.05, 10), times(100, 0.05, 10));
        assertThat(GoalProgress.of(run.run()).open())
                .hasSize(2)
                .allMatch(cell -> cell.get(Axis.ALGORITHM).equals("md5"));
    }

    @Test
    void theBudgetThatIsAdvisedUsuallyReachesThePrecision() {
        Goal goal = new Goal(MINUTE, 0.02, null, null);
        IntFunction<GoalProgress> after = rounds -> GoalProgress.of(new MadeUp()
                .towards(goal, rounds)
                .cell("sha256", times(100, 0.04, rounds))
                .cell("md5", times(50, 0.04, rounds))
                .run());
        long[] seconds = IntStream.range(0, 21)
                .mapToLong(trial -> after.apply(10).budgetNeeded().orElseThrow().toSeconds())
                .sorted()
                .toArray();
        int rounds = (int) seconds[10] / 2;
        assertThat(rounds).isBetween(40, 110);
        assertThat(IntStream.range(0, 40)
                        .filter(trial -> after.apply(rounds).open().isEmpty()))
                .hasSizeGreaterThan(32);
    }

    @Test
    void theReportSaysHowCloseItCameAndWhatWouldDo() {
        Run run = new MadeUp()
                .towards(new Goal(6_000_000_000L, 0.02, null, null), 3)
                .cell("sha256", 100, 100, 100)
                .cell("md5", 49, 50, 51)
                .run();
        // The logarithms have a standard deviation of 0.020004, and t is 6.2053 for two degrees of freedom at 97.5%.
        assertThat(new Report(run).text().replaceAll("\\s+", " "))
                .contains("The budget of 6s ended after 3 rounds.", "within 7.5%, and you asked for 2%.")
                .containsPattern("About --budget \\d+s would do");
    }

    @ParameterizedTest
    @CsvSource({"21, 0", "22, 2"})
    void aPairThatIsTheSameWaitsOnlyWhileThereIsPatienceForARound(long seconds, int open) {
        MadeUp run = jars(new Goal(MINUTE, null, 0.05, seconds * 1_000_000_000), 0);
        pair(run, "sha256", times(100, 0.005, 10), times(100, 0.005, 10));
        assertThat(GoalProgress.of(run.run()).open()).hasSize(open);
    }
}
