package hashbench.report.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hashbench.report.Report;
import hashbench.result.MadeUp;
import hashbench.result.Run;
import hashbench.result.Turn;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TwoSpeedsTest {
    private final Random random = new Random(15);

    /** Five forks of 100 turns, with 2% of noise. {@code slow} tells from a turn's number whether it is slowed. */
    private List<List<Turn>> forks(double millis, double slowdown, IntPredicate slow) {
        return Stream.generate(() -> IntStream.range(0, 100)
                        .mapToObj(turn -> new Turn(
                                1,
                                (long) (millis
                                        * 1e6
                                        * (slow.test(turn) ? slowdown : 1)
                                        * Math.exp(0.02 * random.nextGaussian())),
                                0,
                                0,
                                0))
                        .toList())
                .limit(5)
                .toList();
    }

    private static Run run(List<List<Turn>> sha256, List<List<Turn>> blake3) {
        return new MadeUp()
                .turns(MadeUp.key("sha256"), sha256)
                .turns(MadeUp.key("blake3"), blake3)
                .run();
    }

    private static String text(Run run) {
        return new Report(run).text().replaceAll("\\s+", " ");
    }

    private static boolean inSlowStretch(int turn) {
        return turn / 20 % 2 == 1;
    }

    @Test
    void bothRatiosAreGiven() {
        Run run = run(forks(4, 1.25, TwoSpeedsTest::inSlowStretch), forks(2, 1.6, TwoSpeedsTest::inSlowStretch));
        TwoSpeeds speeds =
                TwoSpeeds.between(run.samples().get(1), run.samples().get(0)).orElseThrow();
        assertThat(speeds.fast()).isCloseTo(2, within(0.02));
        assertThat(speeds.slow()).isCloseTo(1.5625, within(0.02));
        assertThat(text(run))
                .containsPattern(
                        "two speeds.* BLAKE3 \\(bc\\) has [12]\\.\\d\\dx the throughput of SHA-256 \\(bc\\); in its slow ones, 1\\.5\\dx");
    }

    @Test
    void aMachineThatSlowsBothAlikeIsNoNews() {
        assertThat(text(run(forks(4, 1.5, TwoSpeedsTest::inSlowStretch), forks(2, 1.5, TwoSpeedsTest::inSlowStretch))))
                .doesNotContain("two speeds");
    }

    @Test
    void slowCallsOfTheCellsOwnAreNotBlamedOnTheMachine() {
        assertThat(text(run(forks(4, 1.25, turn -> random.nextBoolean()), forks(2, 1.6, turn -> random.nextBoolean()))))
                .doesNotContain("two speeds");
        assertThat(text(run(forks(4, 1, turn -> false), forks(2, 10, turn -> turn % 50 == 0))))
                .doesNotContain("two speeds");
    }
}
