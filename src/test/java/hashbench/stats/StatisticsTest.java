package hashbench.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hashbench.plan.Plans;
import hashbench.result.Key;
import hashbench.result.MadeUp;
import hashbench.result.Metric;
import hashbench.result.Sample;
import hashbench.result.Schedule;
import hashbench.result.Settings;
import hashbench.turns.Group;
import hashbench.turns.Load;
import hashbench.turns.Timetable;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The expected values are SciPy's. */
class StatisticsTest {
    private static final double[] FIVE = {10.2, 9.8, 10.5, 10.1, 9.9};

    @Test
    void aMeanHasStudentsInterval() {
        assertEstimate(Statistics.mean(FIVE, 0.95), 10.1, 9.759956, 10.440044);
    }

    @Test
    void aPairedRatioIsThatOfTheMeansWithTheJackknifesInterval() {
        assertEstimate(
                LogMean.ofPairs(new double[] {19, 42, 30, 18}, new double[] {10, 20, 15, 10})
                        .estimate(0.95),
                1.981818,
                1.769810,
                2.219223);
    }

    @Test
    void unpairedRatiosHaveWelchsInterval() {
        assertEstimate(LogMean.of(FIVE).over(LogMean.of(5.0, 6.1, 4.4)).estimate(0.95), 1.954839, 1.295121, 2.950607);
    }

    @Test
    void timeThroughputAndRatioFollowFromOneAnotherHoweverForksDiffer() {
        List<Sample> samples = new MadeUp()
                .cell("blake3", 1e8, 1e8, 4e8)
                .cell("sha256", 5e8, 4e8, 3e8)
                .run()
                .samples();
        assertThat(samples.get(0).mean(Metric.TIME)).isCloseTo(2e8, within(1e-3));
        assertThat(samples.get(0).mean(Metric.THROUGHPUT)).isCloseTo(5, within(1e-9));
        assertThat(samples.get(0).mean(Metric.RATE)).isCloseTo(5, within(1e-9));
        assertThat(samples.get(0).speedOver(samples.get(1)).value()).isCloseTo(2, within(1e-9));
        assertThat(samples.get(0).logRate().over(samples.get(1).logRate()).value())
                .isCloseTo(Math.log(2), within(1e-9));
    }

    @Test
    void oneOddForkProvesNothingHoweverOdd() {
        double[] usual = DoubleStream.generate(() -> 100).limit(20).toArray();
        double[] odd = usual.clone();
        odd[7] = 1e6;
        assertThat(LogMean.ofPairs(odd, usual).estimate(0.95).shownAbove(1)).isFalse();
    }

    @Test
    void oneForkGivesNoIntervalAndShowsNothing() {
        Estimate ratio = LogMean.of(FIVE).over(LogMean.of(1)).estimate(0.95);
        assertThat(Statistics.mean(new double[] {7}, 0.95).interval()).isEmpty();
        assertThat(ratio.interval()).isEmpty();
        assertThat(ratio.shownAbove(1)).isFalse();
    }

    @Test
    void driftThatBothCellsSharedLeavesTheirRatioAlone() {
        double[] fast = {100, 150, 300};
        double[] slow = {200, 300, 600};
        List<Sample> paired =
                new MadeUp().cell("blake3", fast).cell("sha256", slow).run().samples();
        List<Sample> apart = new MadeUp()
                .sequential()
                .cell("blake3", fast)
                .cell("sha256", slow)
                .run()
                .samples();
        assertEstimate(paired.get(0).speedOver(paired.get(1)), 2, 2, 2);
        assertThat(apart.get(0).speedOver(apart.get(1)).shownAbove(1)).isFalse();
    }

    /** Five forks with 10% of noise each, under a drift of 20% that cells share only when they take turns. */
    @ParameterizedTest
    @EnumSource(names = {"TURNS", "SEQUENTIAL"})
    void intervalsCoverTheTruthAbout95TimesIn100(Schedule schedule) {
        Random random = new Random(4);
        int trials = 2000;
        int meansCovered = 0;
        int ratiosCovered = 0;
        for (int trial = 0; trial < trials; trial++) {
            double[] drift = noisy(random, new double[] {1, 1, 1, 1, 1}, 1, 0.2);
            double[] otherDrift =
                    schedule == Schedule.TURNS ? drift : noisy(random, new double[] {1, 1, 1, 1, 1}, 1, 0.2);
            MadeUp run = schedule == Schedule.TURNS ? new MadeUp() : new MadeUp().sequential();
            List<Sample> samples = run.cell("blake3", noisy(random, drift, 100, 0.1))
                    .cell("sha256", noisy(random, otherDrift, 150, 0.1))
                    .run()
                    .samples();
            meansCovered += covers(samples.get(0).estimate(Metric.TIME).orElseThrow(), 100);
            ratiosCovered += covers(samples.get(0).speedOver(samples.get(1)), 1.5);
        }
        assertThat((double) meansCovered / trials).isBetween(0.93, 0.97);
        assertThat((double) ratiosCovered / trials).isBetween(0.93, 0.97);
    }

    /**
     * The machine slows by a tenth with every fork. In sequence all of that falls on the later cell, and its ratio is wrong with
     * confidence. Round by round in shuffled order, as the timetable has it, the drift only widens the interval.
     */
    @Test
    void aSteadyDriftBendsARatioInSequenceAndNotInRounds() {
        assertThat(coverageUnderSteadyDrift(Schedule.SEQUENTIAL)).isLessThan(0.05);
        assertThat(coverageUnderSteadyDrift(Schedule.ROUNDS)).isGreaterThan(0.95);
    }

    private static double coverageUnderSteadyDrift(Schedule schedule) {
        Random random = new Random(9);
        List<Load> cells = Stream.of("blake3", "sha256")
                .map(name -> Plans.cell("--algorithms " + name).load())
                .toList();
        int trials = 400;
        int covered = 0;
        for (int seed = 0; seed < trials; seed++) {
            List<Group> groups = Timetable.of(
                    cells,
                    new Settings(5, schedule, 1L, null, seed, false, Key.EMPTY, null, false),
                    Long.MAX_VALUE,
                    List.of());
            double[][] drift = new double[2][5];
            for (int place = 0; place < groups.size(); place++) {
                Group group = groups.get(place);
                drift[cells.indexOf(group.cells().get(0))][group.round() - 1] = Math.pow(1.1, place);
            }
            List<Sample> samples = new MadeUp()
                    .sequential()
                    .cell("blake3", noisy(random, drift[0], 100, 0.02))
                    .cell("sha256", noisy(random, drift[1], 150, 0.02))
                    .run()
                    .samples();
            covered += covers(samples.get(0).speedOver(samples.get(1)), 1.5);
        }
        return (double) covered / trials;
    }

    /** Log-normal noise with a mean of 1: times are skewed, and never negative. */
    private static double[] noisy(Random random, double[] values, double factor, double sigma) {
        return Arrays.stream(values)
                .map(value -> value * factor * Math.exp(sigma * random.nextGaussian() - sigma * sigma / 2))
                .toArray();
    }

    private static int covers(Estimate estimate, double truth) {
        return estimate.shownAbove(truth) || estimate.shownBelow(truth) ? 0 : 1;
    }

    private static void assertEstimate(Estimate estimate, double value, double low, double high) {
        Estimate.Interval interval = estimate.interval().orElseThrow();
        assertThat(new double[] {estimate.value(), interval.low(), interval.high()})
                .containsExactly(new double[] {value, low, high}, within(1e-5));
    }
}
