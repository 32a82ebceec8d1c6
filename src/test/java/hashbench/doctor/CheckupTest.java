package hashbench.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.host.Power;
import hashbench.result.Host;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckupTest {

    @Test
    void aQuotaOrASingleCoreIsAWarning() {
        assertThat(MachineCheckup.cores(4, Optional.empty()).remedy()).isEmpty();
        assertThat(MachineCheckup.cores(1, Optional.empty()).remedy()).isPresent();
        assertThat(MachineCheckup.cores(2, Optional.of(1.5)).remedy().orElseThrow())
                .contains("--cpuset-cpus");
    }

    @ParameterizedTest
    @CsvSource({"performance, acpi-cpufreq, false", "powersave, acpi-cpufreq, true", "powersave, intel_pstate, false"})
    void aGovernorThatHoldsTheClockBackIsAWarning(String governor, String driver, boolean warned) {
        assertThat(MachineCheckup.governor(Optional.of(new Power.Governor(governor, List.of(driver))))
                        .remedy()
                        .isPresent())
                .isEqualTo(warned);
    }

    @Test
    void aBatteryInUseIsAWarning() {
        assertThat(MachineCheckup.power(Optional.of(true)).finding()).isEqualTo("on battery");
        assertThat(MachineCheckup.power(Optional.of(true)).remedy()).isPresent();
        assertThat(MachineCheckup.power(Optional.empty()).remedy()).isEmpty();
    }

    @Test
    void anEmulatedJdkIsAWarningAndEfficiencyCoresAreNamed() {
        Host mac = new Host("Apple M2", 8, 1L << 33, "Mac OS X 14.4 x86_64", 3500.0);
        assertThat(MachineCheckup.system(mac, true).remedy().orElseThrow()).contains("Rosetta", "arm64");
        assertThat(MachineCheckup.system(mac, false).remedy()).isEmpty();
        assertThat(MachineCheckup.kindsOfCore(4).finding()).startsWith("4 are slower");
    }

    @Test
    void injectedFlagsAreNamedButNotShown() {
        assertThat(MachineCheckup.injectedFlags(Map.of("JAVA_TOOL_OPTIONS", "-Dpassword=x", "_JAVA_OPTIONS", " "))
                        .finding())
                .isEqualTo("from JAVA_TOOL_OPTIONS");
    }
}
