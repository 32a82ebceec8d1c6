package hashbench.measure;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.compare.Comparison;
import hashbench.compare.Verdict;
import hashbench.report.Report;
import hashbench.result.Axis;
import hashbench.result.Fork;
import hashbench.result.Goal;
import hashbench.result.Key;
import hashbench.result.MadeUp;
import hashbench.result.Run;
import hashbench.result.Turn;
import hashbench.stats.Look;
import hashbench.turns.Progress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded simulations of {@code compare}: its own choice of rounds, its verdicts and its risks, on forks that are made up. */
class GateSimulationTest {
    private static final double THRESHOLD = 0.05;
    private static final long FORK_NANOS = 1_000_000_000;

    private final Random random = new Random(22);

    /** Each fork has 2% of noise, and each round a drift of 10% that both sides share. {@code slowdown} gives each new fork's factor, by its cell. */
    private Comparison compare(int cells, double budgetInRounds, IntToDoubleFunction slowdown) {
        Goal goal = new Goal((long) (budgetInRounds * 2 * cells * FORK_NANOS), null, THRESHOLD, null);
        MadeUp start =
                new MadeUp().library(Comparison.OLD).library(Comparison.NEW).towards(goal, 0);
        ToDoubleFunction<Key> time = cell -> 100
                * noise(0.02)
                * (cell.get(Axis.PROVIDER).equals(Comparison.NEW)
                        ? slowdown.applyAsDouble((int) cell.number(Axis.SIZE))
                        : 1);
        for (int size = 0; size < cells; size++) {
            for (String side : List.of(Comparison.OLD, Comparison.NEW)) {
                Key cell = MadeUp.key("sha256").with(Axis.SIZE, size).with(Axis.PROVIDER, side);
                start.cell(cell, time.applyAsDouble(cell));
            }
        }
        AdaptiveRounds.Measurer measurer = (run, rounds) -> {
            List<Fork> forks = new ArrayList<>(run.forks());
            int group = forks.get(forks.size() - 1).group() + 1;
            double drift = noise(0.1);
            rounds.forEach((cell, round) -> forks.add(MadeUp.fork(
                            cell,
                            round,
                            group,
                            List.of(new Turn(1_000_000, Math.round(1e6 * drift * time.applyAsDouble(cell)), 0, 0, 0)))
                    .counting(Fork.WALL_NANOS, FORK_NANOS)
                    .withLook(Look.INTERIM)));
            return run.withForks(forks);
        };
        return Comparison.within(
                Uncheck.get(() -> new AdaptiveRounds(goal, measurer, Progress.UNHEARD).finish(start.run())), THRESHOLD);
    }

    private double noise(double sigma) {
        return Math.exp(sigma * random.nextGaussian());
    }

    private static long count(int trials, Supplier<Comparison> trial, Predicate<Comparison> outcome) {
        return Stream.generate(trial).limit(trials).filter(outcome).count();
    }

    private static boolean isSlower(Comparison comparison) {
        return !comparison.with(Verdict.SLOWER).isEmpty();
    }

    private static boolean passes(Comparison comparison) {
        return !isSlower(comparison) && comparison.risky().isEmpty();
    }

    /** Every cell right at the threshold is the hardest case. */
    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"1, 20, 400", "5, 12, 200", "100, 6, 40"})
    void aFalseSlowerComesInAtMostOneRunOfTwenty(int cells, int rounds, int trials) {
        assertThat(count(trials, () -> compare(cells, rounds, cell -> 1 + THRESHOLD), GateSimulationTest::isSlower))
                .isLessThanOrEqualTo(trials / 20);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.01, 1.05, 1.5, 3, 6})
    void twiceTheTimeInOneCellOfAHundredNeverPasses(double rounds) {
        assertThat(count(5, () -> compare(100, rounds, cell -> cell == 61 ? 2 : 1), GateSimulationTest::passes))
                .isZero();
    }

    @Test
    void aShortBudgetLooksAtEveryCellAndThenAtTheWorst() {
        Comparison comparison = compare(100, 2, cell -> cell == 61 ? 2 : 1);
        assertThat(comparison.common()).hasSize(100);
        assertThat(comparison.with(Verdict.SLOWER))
                .singleElement()
                .matches(change -> change.cell().number(Axis.SIZE) == 61);
        Run run = comparison.results().runs().get(0);
        assertThat(Duration.ofNanos(run.spentNanos())).isLessThanOrEqualTo(Duration.ofSeconds(400));
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"5, 12, 200", "100, 4, 20"})
    void unchangedCodePasses19TimesIn20(int cells, int rounds, int trials) {
        assertThat(count(trials, () -> compare(cells, rounds, cell -> 1), GateSimulationTest::passes))
                .isGreaterThanOrEqualTo(trials - trials / 20);
    }

    /** In theory 4.4% of runs never meet it, so chance may add a little to that. */
    @Test
    void aFaultInOneJvmOfFiveIsSeldomCalledTheSame() {
        assertThat(count(
                        1000,
                        () -> compare(1, 20, cell -> random.nextInt(5) == 0 ? 2 : 1),
                        comparison -> !comparison.with(Verdict.SAME).isEmpty()))
                .isLessThan(58);
    }

    @Test
    void sameWaitsForFourteenForksOrSaysWhatItMayHaveMissed() {
        assertThat(compare(1, 100, cell -> 1).with(Verdict.SAME))
                .singleElement()
                .matches(change -> change.newForks() >= 14 && change.newForks() < 30);
        assertThat(new Report(compare(1, 10, cell -> 1)).text().replaceAll("\\s+", " "))
                .contains("as few as 10 forks, so a fault that shows in under 26% of JVMs may have been missed");
    }
}
