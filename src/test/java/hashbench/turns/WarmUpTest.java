package hashbench.turns;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.measure.Checks;
import hashbench.plan.Plans;
import hashbench.result.Turn;
import hashbench.turns.WarmUp.State;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WarmUpTest {
    private static final ForkCheck SCALAR = Checks.of(Plans.cell("--algorithms blake3"));
    private static final ForkCheck VECTOR = Checks.of(Plans.cell("--algorithms blake3 --providers vector"));
    private static final long TURN = 20_000_000;

    @Test
    void aSteadyForkIsWarmAfterTheShortestWarmUp() {
        Turn steady = new Turn(10, TURN, 0, 0, 0);
        assertThat(WarmUp.state(Collections.nCopies(24, steady), 1, SCALAR, null, () -> false))
                .isEqualTo(State.WARMING);
        assertThat(WarmUp.state(Collections.nCopies(25, steady), 1, SCALAR, null, () -> false))
                .isEqualTo(State.WARM);
    }

    @Test
    void aForkThatIsGettingFasterGoesOn() {
        List<Turn> turns = IntStream.rangeClosed(1, 50)
                .mapToObj(i -> new Turn(i, TURN, 0, 0, 0))
                .toList();
        assertThat(WarmUp.state(turns, 1, SCALAR, null, () -> false)).isEqualTo(State.WARMING);
    }

    @Test
    void aForkThatKeepsCompilingIsMeasuredInTheEndButFlagged() {
        Turn compiling = new Turn(10, TURN, 0, 0, 15);
        assertThat(WarmUp.state(Collections.nCopies(100, compiling), 1, SCALAR, null, () -> false))
                .isEqualTo(State.WARMING);
        assertThat(WarmUp.state(Collections.nCopies(500, compiling), 1, SCALAR, null, () -> false))
                .isEqualTo(State.UNSETTLED);
    }

    @Test
    void vectorCodeThatStillAllocatesIsNotWarmHoweverSteady() {
        Turn allocating = new Turn(1, TURN, 50_000_000, 0, 0);
        assertThat(WarmUp.state(Collections.nCopies(100, allocating), 1, SCALAR, null, () -> false))
                .isEqualTo(State.WARM);
        assertThat(WarmUp.state(Collections.nCopies(100, allocating), 1, VECTOR, null, () -> false))
                .isEqualTo(State.WARMING);
        assertThat(WarmUp.state(Collections.nCopies(500, allocating), 1, VECTOR, null, () -> false))
                .isEqualTo(State.FLAWED);
    }

    @Test
    void aWarmUpOfZeroTakesNoTurn() {
        assertThat(WarmUp.state(List.of(), 1, SCALAR, 0L, () -> false)).isEqualTo(State.WARM);
    }

    @Test
    void whereTheCompilersAreSeenToBeIdleAShorterWarmUpDoes() {
        Turn steady = new Turn(10, 5_000_000, 0, 0, 0);
        assertThat(WarmUp.state(Collections.nCopies(29, steady), 1, SCALAR, null, () -> true))
                .isEqualTo(State.WARMING);
        assertThat(WarmUp.state(Collections.nCopies(30, steady), 1, SCALAR, null, () -> true))
                .isEqualTo(State.WARM);
        assertThat(WarmUp.state(Collections.nCopies(99, steady), 1, SCALAR, null, () -> false))
                .isEqualTo(State.WARMING);
    }
}
