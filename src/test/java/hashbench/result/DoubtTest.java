package hashbench.result;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class DoubtTest {
    @Test
    void aNoisyButLevelForkIsNotInDoubt() {
        assertThat(doubts(0, 20, 26, 20, 45, 21, 20, 27, 20)).isEmpty();
    }

    @Test
    void aForkThatGetsFasterIsFlagged() {
        assertThat(doubts(0, 90, 60, 30, 20, 20, 20, 20, 20)).containsExactly(Doubt.SPEEDING_UP);
    }

    @Test
    void oneForkInManyThatGetsFasterIsPutDownToTheMachine() {
        Fork level = fork(0, 20, 20, 20, 20, 20, 20, 20, 20);
        Fork faster = fork(0, 40, 40, 40, 20, 20, 20, 20, 20);

        assertThat(doubts(List.of(faster, level, level, level, level))).isEmpty();
        assertThat(doubts(List.of(faster, faster, level, level, level))).containsExactly(Doubt.SPEEDING_UP);
    }

    @Test
    void aBusyCompilerIsFlagged() {
        assertThat(doubts(10, 20, 20, 20, 20)).containsExactly(Doubt.COMPILING);
    }

    @Test
    void turnsThatMostlyTimeTheTimerAreFlagged() {
        assertThat(doubts(0, 0.05)).containsExactly(Doubt.TOO_SHORT);
    }

    private static List<Doubt> doubts(long jitMillisPerTurn, double... turnMillis) {
        return doubts(List.of(fork(jitMillisPerTurn, turnMillis)));
    }

    private static List<Doubt> doubts(List<Fork> forks) {
        return Sample.of(new MadeUp().run(), forks.get(0).cell(), forks).doubts();
    }

    private static Fork fork(long jitMillisPerTurn, double... turnMillis) {
        List<Turn> turns = Arrays.stream(turnMillis)
                .mapToObj(millis -> new Turn(10, (long) (millis * 1e6), 0, 0, jitMillisPerTurn))
                .toList();
        return MadeUp.fork(MadeUp.key("sha256"), 1, 1, turns);
    }

    @Test
    void aForkWhoseCpuWasTakenIsDisturbedAndAWaitOfItsOwnIsNot() {
        // A turn of 100 ms with no CPU time at all, as in a sleep.
        Fork fork = MadeUp.fork(MadeUp.key("sha256"), 1, 1, List.of(new Turn(10, 100_000_000, 0, 0, 0)));
        assertThat(Doubt.DISTURBED.appliesTo(fork.counting(Fork.TAKEN_NANOS, 2_000_000)))
                .isFalse();
        assertThat(Doubt.DISTURBED.appliesTo(fork.counting(Fork.TAKEN_NANOS, 30_000_000)))
                .isTrue();
    }

    @Test
    void theCompilingOfSeveralProcessesIsSharedAmongThem() {
        List<Turn> turns = List.of(new Turn(10, 100_000_000, 0, 0, 30));
        assertThat(Doubt.COMPILING.appliesTo(MadeUp.fork(MadeUp.key("sha256"), 1, 1, turns)))
                .isTrue();
        assertThat(Doubt.COMPILING.appliesTo(MadeUp.fork(MadeUp.key("sha256").with(Axis.PROCESSES, 16), 1, 1, turns)))
                .isFalse();
    }
}
