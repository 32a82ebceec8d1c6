package hashbench.measure;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.host.Power;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckupTest {
    @TempDir
    Path folder;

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
    void aLaptopsBatteryCountsAndAMousesDoesNot() throws IOException {
        Path supply = Files.createDirectory(folder.resolve("BAT0"));
        Files.writeString(supply.resolve("status"), "Discharging\n");
        assertThat(MachineCheckup.power(Power.onBattery(folder)).finding()).isEqualTo("on battery");

        Files.writeString(supply.resolve("scope"), "Device\n");
        assertThat(MachineCheckup.power(Power.onBattery(folder)).remedy()).isEmpty();
    }

    @Test
    void injectedFlagsAreNamedButNotShown() {
        assertThat(MachineCheckup.injectedFlags(Map.of("JAVA_TOOL_OPTIONS", "-Dpassword=x", "_JAVA_OPTIONS", " "))
                        .finding())
                .isEqualTo("from JAVA_TOOL_OPTIONS");
    }
}
