package hashbench.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hashbench.result.Axis;
import hashbench.result.Gap;
import hashbench.result.Host;
import hashbench.result.Key;
import hashbench.result.MadeUp;
import hashbench.result.Run;
import hashbench.stats.Estimate;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerdictTest {
    private static final String RATIO = "metric: time, of: {algorithm: blake3}, over: {algorithm: sha256}, ";

    /** Round by round the ratios are 0.49, 0.50 and 0.51, while the machine's speed swings by a factor of four. */
    private static MadeUp half() {
        return new MadeUp().cell("sha256", 100, 200, 400).cell("blake3", 49, 100, 204);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            below: 1                | HOLDS
            above: 1                | FAILS
            below: 0.51             | INCONCLUSIVE
            below: 0.49             | INCONCLUSIVE
            below: 0.47             | FAILS
            above: 0.4, below: 0.6  | HOLDS
            about: 0.5              | HOLDS
            about: 0.5, within: 2%  | INCONCLUSIVE
            about: 0.7              | FAILS
            """)
    void theWholeIntervalDecides(String bounds, ClaimVerdict expected) {
        assertThat(Studies.judge(RATIO + bounds, half()).verdict()).isEqualTo(expected);
    }

    /** The bounds are SciPy's, from the jackknife and t for two degrees of freedom. */
    @Test
    void theIntervalIsThatOfThePairedForks() {
        Estimate.Interval range = Studies.judge(RATIO + "below: 1", half())
                .evidence()
                .orElseThrow()
                .estimate()
                .interval()
                .orElseThrow();

        assertThat(range.low()).isCloseTo(0.4771, within(1e-4));
        assertThat(range.high()).isCloseTo(0.5330, within(1e-4));
    }

    @Test
    void forksThatTookNoTurnsAreNotPaired() {
        MadeUp apart = new MadeUp().sequential().cell("sha256", 100, 200, 400).cell("blake3", 49, 100, 204);

        assertThat(Studies.judge(RATIO + "below: 1", apart).verdict()).isEqualTo(ClaimVerdict.INCONCLUSIVE);
    }

    @Test
    void neitherAreForksOfDifferentParts() {
        String file = Studies.withClaim("metric: time, of: {part: b}, over: {part: a}, below: 1")
                .replace("claims:", "  - {name: b, run: {forks: 3}}\nclaims:");
        Run a = Studies.part(
                file, "a", "one", new MadeUp().cell("md5", 100, 200, 400).run());
        Run b = Studies.part(
                file, "b", "one", new MadeUp().cell("md5", 49, 100, 204).run());

        assertThat(Studies.judge(file, a, b).verdict()).isEqualTo(ClaimVerdict.INCONCLUSIVE);
        assertThat(Studies.judge(file, a).reason()).isEqualTo("the study is unfinished");
    }

    @Test
    void aValueIsJudgedByItsMean() {
        MadeUp runs = new MadeUp().cell("md5", 99, 100, 101);

        assertThat(Studies.judge("metric: time, of: {algorithm: MD5}, below: 103", runs)
                        .verdict())
                .isEqualTo(ClaimVerdict.HOLDS);
        assertThat(Studies.judge("metric: time, of: {algorithm: MD5}, below: 102", runs)
                        .verdict())
                .isEqualTo(ClaimVerdict.INCONCLUSIVE);
    }

    @Test
    void oneRivalThatIsFasterFailsAClaimToBeFastest() {
        Judgement judgement = Studies.judge(
                "metric: time, of: {algorithm: blake3}, over: {algorithm: [blake3, sha256, md5]}, below: 1",
                half().cell("md5", 25, 50, 100));

        assertThat(judgement.verdict()).isEqualTo(ClaimVerdict.FAILS);
        assertThat(List.of(judgement.alike(), judgement.cases())).containsExactly(1, 2);
        assertThat(judgement.evidence().orElseThrow().estimate().value()).isCloseTo(2, within(0.02));
    }

    /** At 95% the interval starts at 0.476. Widened for two cases, where t is 6.2, it starts at 0.465. */
    @Test
    void amongSeveralCasesAFailureMustClearAHigherBar() {
        MadeUp runs = half().cell("md5", 1000, 2000, 4000);
        String both = "metric: time, of: {algorithm: blake3}, over: {algorithm: [sha256, md5]}, below: 0.47";

        assertThat(Studies.judge(both, runs).verdict()).isEqualTo(ClaimVerdict.INCONCLUSIVE);
    }

    @Test
    void cellsArePairedOnEveryOtherAxis() {
        MadeUp runs = half().cell(MadeUp.key("sha256").with(Axis.SIZE, 1), 1, 2, 4)
                .cell(MadeUp.key("blake3").with(Axis.SIZE, 1), 0.49, 1, 2.04)
                .cell(MadeUp.key("sha256").with(Axis.PROVIDER, "jdk"), 10, 20, 40);

        Judgement judgement = Studies.judge(RATIO + "below: 1", runs);

        assertThat(judgement.verdict()).isEqualTo(ClaimVerdict.HOLDS);
        assertThat(judgement.cases()).isEqualTo(2);
    }

    @Test
    void whatWasNotMeasuredNeverHolds() {
        Key md5 = MadeUp.key("md5");
        String all = "metric: time, of: {algorithm: blake3}, over: {algorithm: [sha256, md5]}, below: 1";

        assertThat(Studies.judge(all, half().gap(md5, Gap.Kind.FAILED, "it crashed")))
                .extracting(Judgement::verdict, Judgement::reason)
                .containsExactly(
                        ClaimVerdict.INCONCLUSIVE,
                        "it holds where there are figures, but a measurement failed: it crashed");
        assertThat(Studies.judge(RATIO + "below: 1", half().incomplete()).verdict())
                .isEqualTo(ClaimVerdict.INCONCLUSIVE);
        assertThat(Studies.judge(
                                RATIO + "below: 1",
                                new MadeUp().cell("sha256", 100).cell("blake3", 1))
                        .verdict())
                .isEqualTo(ClaimVerdict.INCONCLUSIVE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            metric: energy, of: {algorithm: blake3}, below: 1                                 | energy is not available
            metric: allocation, of: {algorithm: blake3}, over: {algorithm: sha256}, below: 1  | gives no ratio
            metric: time, of: {algorithm: blake3}, above: 1, needs: two-cores                 | one core
            metric: time, of: {algorithm: blake3}, above: 1, needs: sha-intrinsics            | no SHA-256 intrinsic
            """)
    void whatCannotBeTestedSaysWhy(String claim, String reason) {
        Judgement judgement = Studies.judge(claim, half().on(new Host("Small CPU", 1, 1L << 30, "Linux", null)));

        assertThat(judgement.verdict()).isEqualTo(ClaimVerdict.NOT_TESTED);
        assertThat(judgement.reason()).contains(reason);
    }

    @Test
    void aTrueTieIsSeldomCalledEitherWay() {
        Random random = new Random(3);
        long called = IntStream.range(0, 400)
                .mapToObj(criterion -> new MadeUp()
                        .cell("sha256", random.doubles(5, 90, 110).toArray())
                        .cell("blake3", random.doubles(5, 90, 110).toArray()))
                .filter(runs -> Studies.judge(RATIO + "below: 1", runs).verdict() != ClaimVerdict.INCONCLUSIVE)
                .count();

        assertThat(called).isBetween(8L, 35L);
    }

    @Test
    void theSpreadIsOfEachRoundsSlowestOverItsFastest() {
        MadeUp runs =
                new MadeUp().cell("sha256", 100, 200).cell("blake3", 110, 260).cell("md5", 105, 210);

        assertThat(Studies.judge("metric: spread, of: {algorithm: md5}, above: 1", runs)
                        .evidence()
                        .orElseThrow()
                        .estimate()
                        .value())
                .isCloseTo(20, within(1e-6));
    }
}
