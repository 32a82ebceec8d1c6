package hashbench.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.junit.jupiter.api.Test;

/** Seeded simulations of looking at an interval after every round. */
class LookTest {
    private static final int TRIALS = 2000;
    private static final int ROUNDS = 40;

    /** The share of runs in which some interval missed the truth. The look at the end is {@code last}. */
    private static double missed(Look onTheWay, Look last, DoubleSupplier noise) {
        // They depend only on the round, and a t quantile is slow.
        double[] errors = IntStream.rangeClosed(2, ROUNDS)
                .mapToDouble(round -> (round == ROUNDS ? last : onTheWay)
                        .standardErrors(round - 1, 0.95)
                        .orElse(Double.POSITIVE_INFINITY))
                .toArray();
        int misses = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            double[] ratios =
                    DoubleStream.generate(noise).limit(ROUNDS).map(Math::exp).toArray();
            misses += IntStream.rangeClosed(2, ROUNDS).anyMatch(round -> {
                        LogMean mean = LogMean.of(Arrays.copyOf(ratios, round));
                        return Math.abs(mean.value()) > errors[round - 2] * Math.sqrt(mean.variance());
                    })
                    ? 1
                    : 0;
        }
        return (double) misses / TRIALS;
    }

    @Test
    void allLooksTogetherHold95TimesIn100WhereOrdinaryIntervalsDoNot() {
        Random random = new Random(12);
        assertThat(missed(Look.INTERIM, Look.LAST, () -> 0.03 * random.nextGaussian()))
                .isBetween(0.02, 0.05);
        assertThat(missed(Look.NONE, Look.NONE, () -> 0.03 * random.nextGaussian()))
                .isGreaterThan(0.25);
    }

    /** Either side's JVM may be the unlucky one. */
    @Test
    void theyHoldTooWhenOneRoundInTenIsFarOut() {
        Random random = new Random(13);
        assertThat(missed(
                        Look.INTERIM, Look.LAST, () -> (random.nextInt(10) == 0 ? 0.15 : 0.02) * random.nextGaussian()))
                .isLessThan(0.05);
    }

    /** At the bound, the paper's martingale, worked here from the values' sum and sum of squares, is one over the risk. */
    @Test
    void theBoundIsWhereTheMartingaleReachesOneOverTheRisk() {
        double[] values = {0.02, -0.01, 0.04, 0.01, 0.03, 0, 0.02, 0.05};
        LogMean mean = new LogMean(
                StatUtils.mean(values), StatUtils.variance(values) / values.length, values.length - 1, Look.INTERIM);
        double bound = mean.value() - mean.margin(0.95).orElseThrow();
        double sum = Arrays.stream(values).map(value -> value - bound).sum();
        double squares = Arrays.stream(values)
                .map(value -> (value - bound) * (value - bound))
                .sum();
        double weight = values.length + 0.25;
        assertThat(Math.sqrt(0.25 / weight)
                        * Math.pow(weight * squares / (weight * squares - sum * sum), values.length / 2.0))
                .isCloseTo(1 / 0.025, within(1e-6));
    }

    @Test
    void threeRoundsBoundNothingOnTheWay() {
        assertThat(LogMean.of(1, 1.01, 1.02).after(Look.INTERIM).estimate(0.95).interval())
                .isEmpty();
    }
}
