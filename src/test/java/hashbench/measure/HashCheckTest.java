package hashbench.measure;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.plan.Cell;
import hashbench.plan.Plans;
import hashbench.plan.Trap;
import hashbench.result.Turn;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HashCheckTest {
    /** Cold vector code is ten times as slow and just as steady, so only its garbage gives it away. */
    @ParameterizedTest
    @CsvSource({"UNFINISHED, true", "SHARED_LOCK, true", "HEX, false", "FORCED_SIMD, false"})
    void aTrapWaitsForColdVectorCodeUnlessGarbageIsPartOfItsFault(Trap trap, boolean waits) {
        Cell plain = Plans.cell("--algorithms blake3 --providers vector --sizes 32");
        Cell cell = plain.withTrap(Optional.of(trap));
        Turn cold = new Turn(20_000, 5_000_000, 6_000_000, 5_000_000, 0);
        assertThat(Checks.of(cell).flawIn(List.of(cold)).isPresent()).isEqualTo(waits);
    }
}
