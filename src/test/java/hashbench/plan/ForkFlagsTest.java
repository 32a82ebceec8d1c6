package hashbench.plan;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ForkFlagsTest {
    @Test
    void forksGetAFixedPreTouchedHeapAndANamedCollector() {
        assertThat(ForkFlags.of(Plans.cell("--sizes 256MiB --memory 8GiB"), true))
                .contains("-Xms448m", "-Xmx448m", "-XX:+AlwaysPreTouch", "-XX:+UseSerialGC");
    }

    @Test
    void theUsersHeapAndCollectorReplaceOurs() {
        assertThat(ForkFlags.of(Plans.cell("--jvm-args mine=-Xmx32m -XX:+UseG1GC"), true))
                .filteredOn(flag -> flag.matches("-Xm.*|.*GC"))
                .containsExactly("-Xms32m", "-Xmx32m", "-XX:+UseG1GC");
    }

    @Test
    void aColdJvmGetsNoHelpWithCompiling() {
        Cell cell = Plans.cell("--algorithms sha256 --providers jdk");
        assertThat(ForkFlags.of(cell, true)).anyMatch(flag -> flag.contains("CompileThresholdScaling"));
        assertThat(ForkFlags.of(cell, false)).noneMatch(flag -> flag.contains("CompileThresholdScaling"));
    }
}
