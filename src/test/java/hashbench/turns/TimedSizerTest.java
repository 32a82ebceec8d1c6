package hashbench.turns;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.result.Key;
import hashbench.result.Schedule;
import hashbench.result.Settings;
import hashbench.result.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;

class TimedSizerTest {
    private static final long SECOND = 1_000_000_000;

    /** Plays a fork of one second, and returns how long each of its turns lasted. */
    private static List<Long> turns(LongUnaryOperator timed, LongUnaryOperator lasted) {
        Load load = new Load(Key.EMPTY, Key.EMPTY, 1, 1, OptionalLong.empty(), 1, 1, true, 0, 60 * SECOND);
        TurnSizer sizer = new TimedSizer(load, new Settings(1, Schedule.TURNS, SECOND, null, 0, false, Key.EMPTY));
        List<Long> turns = new ArrayList<>();
        while (sizer.progress() < 1) {
            long ordered = 1000L * sizer.measuredOrder();
            turns.add(lasted.applyAsLong(ordered));
            sizer.lasted(lasted.applyAsLong(ordered));
            sizer.measured(new Turn(1, timed.applyAsLong(ordered), 0, 0, 0));
        }
        return turns;
    }

    private static long sum(List<Long> turns) {
        return turns.stream().mapToLong(Long::longValue).sum();
    }

    @Test
    void aFastOperationGetsManyShortTurns() {
        assertThat(turns(ordered -> ordered, ordered -> ordered + 100_000)).hasSize(100);
    }

    @Test
    void anOperationLongerThanTheWholeTimeRunsOnce() {
        assertThat(turns(ordered -> 3 * SECOND, ordered -> 3 * SECOND)).hasSize(1);
    }

    @Test
    void aSlowFixtureOfEachIterationMakesTurnsLonger() {
        List<Long> turns = turns(ordered -> ordered, ordered -> ordered + SECOND / 5);

        assertThat(sum(turns)).isLessThan(5 * SECOND / 2);
        assertThat(turns).last().isEqualTo(2 * SECOND / 5);
    }

    @Test
    void aSlowFixtureOfEachInvocationDoesNotMakeAForkEndless() {
        assertThat(sum(turns(ordered -> 50, ordered -> SECOND / 10))).isLessThan(5 * SECOND / 2);
    }
}
