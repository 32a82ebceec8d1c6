package hashbench.measure;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.measure.WarmUp.State;
import hashbench.result.Turn;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WarmUpTest {
    private static final Cell SCALAR = Plans.cell("--algorithms blake3");
    private static final Cell VECTOR = Plans.cell("--algorithms blake3 --providers vector");
    private static final long TURN = 20_000_000;

    @Test
    void aSteadyForkIsWarmAfterTheShortestWarmUp() {
        Turn steady = new Turn(10, TURN, 0, 0, 0);
        assertThat(WarmUp.state(SCALAR, Collections.nCopies(24, steady), null)).isEqualTo(State.WARMING);
        assertThat(WarmUp.state(SCALAR, Collections.nCopies(25, steady), null)).isEqualTo(State.WARM);
    }

    @Test
    void aForkThatIsGettingFasterGoesOn() {
        List<Turn> turns = IntStream.rangeClosed(1, 50)
                .mapToObj(i -> new Turn(i, TURN, 0, 0, 0))
                .toList();
        assertThat(WarmUp.state(SCALAR, turns, null)).isEqualTo(State.WARMING);
    }

    @Test
    void aForkThatKeepsCompilingIsMeasuredInTheEndButFlagged() {
        Turn compiling = new Turn(10, TURN, 0, 0, 15);
        assertThat(WarmUp.state(SCALAR, Collections.nCopies(100, compiling), null))
                .isEqualTo(State.WARMING);
        assertThat(WarmUp.state(SCALAR, Collections.nCopies(500, compiling), null))
                .isEqualTo(State.UNSETTLED);
    }

    @Test
    void vectorCodeThatStillAllocatesIsNotWarmHoweverSteady() {
        Turn allocating = new Turn(1, TURN, 50_000_000, 0, 0);
        assertThat(WarmUp.state(SCALAR, Collections.nCopies(100, allocating), null))
                .isEqualTo(State.WARM);
        assertThat(WarmUp.state(VECTOR, Collections.nCopies(100, allocating), null))
                .isEqualTo(State.WARMING);
        assertThat(WarmUp.state(VECTOR, Collections.nCopies(500, allocating), null))
                .isEqualTo(State.NO_SIMD);
    }

    @Test
    void aWarmUpOfZeroTakesNoTurn() {
        assertThat(WarmUp.state(SCALAR, List.of(), 0L)).isEqualTo(State.WARM);
    }
}
