package hashbench.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.host.JavaHome;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ForkCheckupTest {
    @Test
    void theFlagForAvx512IsNamedOnlyWhereTheCpuHasItAndTheJvmLeavesItOff() {
        assertThat(ForkCheckup.leavesAvx512Off(List.of("avx2", "avx512f"), Optional.of("2")))
                .isTrue();
        assertThat(ForkCheckup.leavesAvx512Off(List.of("avx2", "avx512f"), Optional.of("3")))
                .isFalse();
        assertThat(ForkCheckup.leavesAvx512Off(List.of("avx2"), Optional.of("2")))
                .isFalse();
        assertThat(ForkCheckup.leavesAvx512Off(List.of("asimd"), JavaHome.option("NoSuchOption")))
                .isFalse();
        assertThat(JavaHome.option("TieredCompilation")).contains("true");
    }
}
