package hashbench.plan.witness;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.result.Fork;
import hashbench.result.Key;
import hashbench.result.MadeUp;
import hashbench.result.Schedule;
import hashbench.result.Settings;
import hashbench.result.Turn;
import hashbench.result.benchmark.Approach;
import hashbench.result.benchmark.Lengths;
import hashbench.result.benchmark.Manner;
import hashbench.result.benchmark.Phase;
import hashbench.result.benchmark.Reason;
import hashbench.result.benchmark.Scores;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Made-up witnesses, whose time for an operation is a function of the seconds since they began. */
class EvidenceTest {
    private static final long SECOND = 1_000_000_000;
    private static final Phase FIVE = new Phase(5, SECOND, 1);
    private static final Lengths DECLARED = new Lengths(FIVE, FIVE, FIVE, FIVE);
    private static final Settings SETTINGS =
            new Settings(5, Schedule.TURNS, null, null, 0, false, Key.EMPTY, null, false);

    private Leeway leeway = new Leeway(DECLARED, DECLARED, Optional.empty(), Optional.empty(), false, false);

    private static double steady(double seconds) {
        return seconds < 0.2 ? 500 : 100;
    }

    private static List<Turn> turns(double from, Phase phase, DoubleUnaryOperator nanos) {
        return IntStream.range(0, (int) (phase.totalNanos() / 20_000_000))
                .mapToObj(i -> new Turn(Math.round(20e6 / nanos.applyAsDouble(from + i * 0.02)), 20_000_000, 0, 0, 0))
                .toList();
    }

    private static Fork fork(Approach approach, DoubleUnaryOperator nanos, Map<String, Long> counters) {
        List<Turn> measured = turns((double) approach.warmup().totalNanos() / SECOND, approach.measurement(), nanos);
        Scores scores =
                new Scores(new Scores.Figure(Turn.sum(measured).nanosPerHash(), "ns/op"), 1, Map.of(), Map.of());
        return new Fork(
                Key.EMPTY,
                1,
                1,
                1,
                MadeUp.fork(Key.EMPTY, 1, 1, measured).jvm(),
                turns(0, approach.warmup(), nanos),
                false,
                measured,
                counters,
                List.of(),
                null,
                approach,
                scores);
    }

    private Fork witness(DoubleUnaryOperator nanos) {
        return witness(nanos, Map.of());
    }

    private Fork witness(DoubleUnaryOperator nanos, Map<String, Long> counters) {
        return fork(leeway.whole(Manner.WITNESS, Reason.UNKNOWN, leeway.usual()), nanos, counters);
    }

    private Approach after(Fork... witnesses) {
        return new Evidence(leeway, SETTINGS, List.of(witnesses), List.of(), false).next(leeway.usual());
    }

    private static String told(Approach approach) {
        return approach.manner().id() + " " + approach.reason().id();
    }

    /** After three short forks that all had this time. */
    private String afterShortForks(double nanos, Fork... witnesses) {
        Fork brief = fork(after(witnesses[0]), seconds -> nanos, Map.of());
        return told(
                new Evidence(leeway, SETTINGS, List.of(witnesses), List.of(brief, brief, brief), false).next(DECLARED));
    }

    @Test
    void shortForksMustEarnTheirPlace() {
        assertThat(told(after())).isEqualTo("witness unknown");
        assertThat(told(after(witness(EvidenceTest::steady)))).isEqualTo("short steady");
        assertThat(after(witness(seconds -> seconds < 1.4 ? 500 : 100)).warmup().totalNanos())
                .isBetween(14 * SECOND / 10, 3 * SECOND);
    }

    @Test
    void aLargeChangeNeedsOneWitnessAndASmallOneTwo() {
        Fork slowing = witness(seconds -> seconds < 7.5 ? 100 : 120);

        assertThat(told(after(witness(seconds -> seconds < 3 ? 50_000 : 100)))).isEqualTo("whole settles-late");
        assertThat(told(after(witness(seconds -> 100 * Math.exp(seconds / 3))))).isEqualTo("whole changes-speed");
        assertThat(told(after(slowing))).isEqualTo("witness unknown");
        assertThat(told(after(slowing, slowing))).isEqualTo("whole changes-speed");
        assertThat(told(after(slowing, witness(EvidenceTest::steady)))).isEqualTo("short steady");
    }

    @Test
    void aRareCostOfATenthIsSeenAndAFrequentOneIsNoObstacle() {
        Fork rare = witness(EvidenceTest::steady, Map.of(Fork.LONG_CALLS, 2L, Fork.LONG_CALL_NANOS, SECOND / 2));

        assertThat(told(after(rare, rare))).isEqualTo("whole rare-calls");
        assertThat(told(after(
                        witness(EvidenceTest::steady, Map.of(Fork.LONG_CALLS, 50L, Fork.LONG_CALL_NANOS, SECOND)))))
                .isEqualTo("short steady");
    }

    @ParameterizedTest
    @CsvSource({
        "writtenBytes, 1, outside",
        "handles, 1, outside",
        "otherThreadsPermille, 100, other-threads",
        "startingTurns, 1, other-threads"
    })
    void whatReachesBeyondItsThreadsRunsAlone(String counter, long value, String reason) {
        assertThat(told(after(witness(EvidenceTest::steady, Map.of(counter, value)))))
                .isEqualTo("alone " + reason);
    }

    @Test
    void forksThatDisagreeOrFailAreReplaced() {
        Fork steady = witness(EvidenceTest::steady);

        assertThat(afterShortForks(105, steady)).isEqualTo("short steady");
        assertThat(afterShortForks(300, steady)).isEqualTo("alone disagreed");
        assertThat(afterShortForks(120, steady)).isEqualTo("witness unknown");
        assertThat(afterShortForks(120, steady, steady)).isEqualTo("alone disagreed");
        assertThat(afterShortForks(120, steady, witness(seconds -> 118))).isEqualTo("short steady");
        assertThat(told(new Evidence(leeway, SETTINGS, List.of(steady), List.of(), true).next(DECLARED)))
                .isEqualTo("alone failed-in-company");
    }

    @Test
    void whatTheUserAskedForIsNotCut() {
        leeway = new Leeway(DECLARED, DECLARED, Optional.empty(), Optional.empty(), false, true);

        assertThat(after(witness(EvidenceTest::steady)))
                .returns(Manner.SHORT, Approach::manner)
                .returns(FIVE, Approach::measurement);
    }

    @Test
    void ourOwnLengthsGiveWayToJmhsIfTheyProveTooShort() {
        Phase ten = new Phase(5, 10 * SECOND, 1);
        leeway = new Leeway(
                new Lengths(FIVE, FIVE, null, null),
                new Lengths(ten, ten, null, null),
                Optional.empty(),
                Optional.empty(),
                false,
                false);
        Fork late = witness(seconds -> seconds < 7 ? 50_000 : 100);

        assertThat(told(after(late))).isEqualTo("witness unknown");
        assertThat(new Evidence(leeway, SETTINGS, List.of(late, late), List.of(), false).needsLonger())
                .isTrue();
        assertThat(new Evidence(leeway, SETTINGS, List.of(late, witness(EvidenceTest::steady)), List.of(), false)
                        .needsLonger())
                .isFalse();
    }
}
