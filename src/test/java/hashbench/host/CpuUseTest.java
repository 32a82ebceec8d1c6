package hashbench.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class CpuUseTest {
    private static final CpuUse BEFORE = new CpuUse(Map.of(0, 0L, 1, 0L, 2, 0L), 0, 0);
    private static final CpuUse AFTER = new CpuUse(Map.of(0, 900L, 1, 300L, 2, 0L), 700, 1000);

    @Test
    void whatWeDidNotUseOthersDid() {
        assertThat(AFTER.otherCoresSince(BEFORE)).isEqualTo(0.5);
    }

    @Test
    void theQuietestCpuIsChosenUnlessItIsOfASlowKind() {
        assertThat(AFTER.quietestSince(BEFORE, cpu -> 4000)).contains(2);
        assertThat(AFTER.quietestSince(BEFORE, cpu -> cpu == 2 ? 3000 : 4000)).contains(1);
    }

    @Test
    void oneCpuOrAnUnknownSystemLeavesNoChoice() {
        assertThat(new CpuUse(Map.of(3, 0L), 0, 0).quietestSince(BEFORE, cpu -> 0))
                .isEmpty();
        assertThat(new CpuUse(Map.of(), 0, 0).quietestSince(BEFORE, cpu -> 0)).isEmpty();
    }

    @Test
    void listsOfCpusHaveRanges() {
        assertThat(CpuUse.numbersIn("0-2,8")).containsExactlyInAnyOrder(0, 1, 2, 8);
    }
}
