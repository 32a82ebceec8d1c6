package hashbench.turns;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.result.Key;
import hashbench.result.Turn;
import hashbench.result.benchmark.Approach;
import hashbench.result.benchmark.Lengths;
import hashbench.result.benchmark.Manner;
import hashbench.result.benchmark.Phase;
import hashbench.result.benchmark.Reason;
import hashbench.turns.fork.Reading;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;

class TimedSizerTest {
    private static final long SECOND = 1_000_000_000;

    private static TimedSizer sizer(Phase warmup, Phase measurement, boolean sliced) {
        Approach approach =
                Approach.ofWhole(Manner.WHOLE, Reason.BRIEF, new Lengths(warmup, measurement, null, null), sliced);
        return new TimedSizer(
                new Load(
                        Key.EMPTY, Key.EMPTY, 1, 1, OptionalLong.empty(), 1, 1, true, 0, SECOND, Optional.of(approach)),
                approach);
    }

    /** Plays two measured iterations of one second in slices, and returns how many calls each had. */
    private static List<Long> calls(LongUnaryOperator timed, LongUnaryOperator lasted) {
        TimedSizer sizer = sizer(new Phase(0, 0, 1), new Phase(2, SECOND, 1), true);
        while (sizer.progress() < 1) {
            long ordered = 1000L * sizer.measuredOrder();
            sizer.read(new Reading(0, lasted.applyAsLong(ordered), 1, 1, 0, 0, 0, 0, false));
            sizer.measured(new Turn(1, timed.applyAsLong(ordered), 0, 0, 0));
        }
        return sizer.measuredIterations().stream().map(Turn::hashes).toList();
    }

    @Test
    void aFastOperationGetsManyShortTurns() {
        assertThat(calls(ordered -> ordered, ordered -> ordered + 100_000)).containsExactly(100L, 100L);
    }

    @Test
    void anIterationEndsWithTheCallThatPassesItsTime() {
        assertThat(calls(ordered -> 3 * SECOND, ordered -> 3 * SECOND)).containsExactly(1L, 1L);
        assertThat(calls(ordered -> 7 * SECOND / 10, ordered -> 7 * SECOND / 10))
                .containsExactly(2L, 2L);
    }

    @Test
    void aSlowFixtureOfEachInvocationFillsTheIterationAsInJmh() {
        assertThat(calls(ordered -> 50, ordered -> SECOND / 4)).last().isEqualTo(4L);
    }

    @Test
    void wholeIterationsAreCountedWhateverTheyTake() {
        TimedSizer sizer = sizer(new Phase(2, 0, 1), new Phase(3, 0, 1), false);
        Turn shot = new Turn(1, 5, 0, 0, 0);
        int warmups = 0;
        for (; !sizer.isWarm(); warmups++) {
            sizer.warmedUp(shot);
        }
        while (sizer.progress() < 1) {
            sizer.measured(shot);
        }

        assertThat(warmups).isEqualTo(2);
        assertThat(sizer.measuredIterations()).hasSize(3);
    }
}
