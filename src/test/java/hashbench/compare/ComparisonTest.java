package hashbench.compare;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.result.Axis;
import hashbench.result.Key;
import hashbench.result.MadeUp;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Seeded simulations of the gate, with 4% of noise in each fork and a drift of 20% that both jars share. */
class ComparisonTest {
    private static final List<String> ALGORITHMS = List.of("sha256", "sha512", "blake3", "md5", "keccak256");

    private final Random random = new Random(11);

    private Comparison simulate(List<String> algorithms, double slowdown, int forks) {
        MadeUp run = new MadeUp().library(Comparison.OLD).library(Comparison.NEW);
        double[] drift = DoubleStream.generate(() -> noise(0.2)).limit(forks).toArray();
        for (String algorithm : algorithms) {
            Key cell = MadeUp.key(algorithm);
            run.cell(
                    cell.with(Axis.PROVIDER, Comparison.OLD),
                    Arrays.stream(drift).map(d -> 100 * d * noise(0.04)).toArray());
            run.cell(
                    cell.with(Axis.PROVIDER, Comparison.NEW),
                    Arrays.stream(drift)
                            .map(d -> 100 * slowdown * d * noise(0.04))
                            .toArray());
        }
        return Comparison.within(run.run(), 0.05);
    }

    private double noise(double sigma) {
        return Math.exp(sigma * random.nextGaussian());
    }

    /** Right at the threshold is the hardest case. Five cells judged one by one would raise 12 alarms in 100. */
    @Test
    void falseAlarmsStayRareHoweverManyCellsThereAre() {
        long alarms = Stream.generate(() -> simulate(ALGORITHMS, 1.05, 4))
                .limit(1000)
                .filter(comparison -> !comparison.with(Verdict.SLOWER).isEmpty())
                .count();
        assertThat(alarms).isBetween(10L, 40L);
    }

    @Test
    void driftDoesNotHideARegression() {
        assertThat(simulate(ALGORITHMS, 1.2, 10).changes())
                .hasSize(5)
                .allMatch(change -> change.verdict() == Verdict.SLOWER);
    }

    @Test
    void theForksThatAreAskedForUsuallySettleIt() {
        List<String> one = ALGORITHMS.subList(0, 1);
        int[] asked = Stream.generate(() -> simulate(one, 1, 5).changes().get(0))
                .limit(200)
                .flatMapToInt(change -> change.forksNeeded().stream())
                .sorted()
                .toArray();
        long settled = Stream.generate(() -> simulate(one, 1, asked[asked.length / 2]))
                .limit(200)
                .filter(comparison -> !comparison.with(Verdict.SAME).isEmpty())
                .count();
        assertThat(asked[asked.length / 2]).isLessThan(60);
        assertThat(settled).isGreaterThan(150);
    }
}
