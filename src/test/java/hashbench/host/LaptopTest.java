package hashbench.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import oshi.hardware.PowerSource;

/** What we make of OSHI's answers about machines that the tests do not run on. */
class LaptopTest {
    @TempDir
    Path supplies;

    private static PowerSource battery(boolean discharging, int capacity) {
        Map<String, Object> answers = Map.of(
                "getName", "BAT0", "isDischarging", discharging, "isCharging", false, "getMaxCapacity", capacity);
        return (PowerSource) Proxy.newProxyInstance(
                PowerSource.class.getClassLoader(),
                new Class<?>[] {PowerSource.class},
                (proxy, method, arguments) -> answers.get(method.getName()));
    }

    @Test
    void aLaptopsBatteryCountsAndAMousesDoesNot() throws IOException {
        assertThat(Power.onBattery(List.of(battery(true, 5000)), supplies)).contains(true);
        assertThat(Power.onBattery(List.of(battery(false, 5000)), supplies)).contains(false);

        Files.writeString(Files.createDirectory(supplies.resolve("BAT0")).resolve("scope"), "Device\n");
        assertThat(Power.onBattery(List.of(battery(true, 5000)), supplies)).isEmpty();
    }

    @Test
    void theIdleBatteryThatWindowsListsForADesktopIsNone() {
        assertThat(Power.onBattery(List.of(battery(false, 1)), supplies)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "VirtualApple @ 2.50GHz, x86_64, true",
        "Apple M2, aarch64, false",
        "Intel(R) Core(TM) i7, x86_64, false"
    })
    void anX86JdkOnAnArmChipIsEmulated(String cpu, String architecture, boolean emulated) {
        assertThat(Cpu.isEmulated(cpu, architecture)).isEqualTo(emulated);
    }

    @Test
    void smallCoresAreSlowAndLessFavouredOnesAreNot() {
        assertThat(Cpu.slowAmong(List.of(1, 1, 0, 0, 0, 0))).isEqualTo(4);
        assertThat(Cpu.slowAmong(List.of(1024, 1000, 446))).isEqualTo(1);
        assertThat(Cpu.slowAmong(List.of(0, 0))).isZero();
    }

    @Test
    void aLibraryThatCannotLoadCostsOnlyItsAnswer() {
        assertThat(Oshi.<String>ask(hardware -> {
                    throw new UnsatisfiedLinkError("jnidispatch");
                }))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"hashbench.bench, true", "hashben..rker-1, true", "C2 Comp..hread0, false", "main, false"})
    void aWorkerIsKnownHoweverTheJdkShortensItsName(String kept, boolean worker) {
        assertThat(OtherProcess.mayBegin(kept, "hashbench.bench.Hash-jmh-worker"))
                .isEqualTo(worker);
    }
}
