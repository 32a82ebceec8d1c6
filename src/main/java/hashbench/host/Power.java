package hashbench.host;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import oshi.hardware.HardwareAbstractionLayer;
import oshi.hardware.PowerSource;

/** What may hold this machine's clock back. Where the system does not tell, the answer is empty. */
public final class Power {
    /** Linux's policy for the CPU's clock. */
    public record Governor(String name, List<String> driver) {
        /** With Intel's and AMD's own drivers, {@code powersave} is the usual setting and still reaches full speed. */
        public boolean lags() {
            return !name.equals("performance")
                    && !driver.contains("intel_pstate")
                    && !driver.contains("amd-pstate-epp");
        }
    }

    private Power() {}

    public static Optional<Governor> governor() {
        return SystemFiles.lines(Cpu.CPUFREQ.resolve("scaling_governor")).stream()
                .findFirst()
                .map(name -> new Governor(name, SystemFiles.lines(Cpu.CPUFREQ.resolve("scaling_driver"))));
    }

    public static Optional<Boolean> onBattery() {
        return Oshi.ask(HardwareAbstractionLayer::getPowerSources)
                .flatMap(sources -> onBattery(sources, Path.of("/sys/class/power_supply")));
    }

    /** {@code supplies} is the folder in which Linux lists them. */
    static Optional<Boolean> onBattery(List<PowerSource> sources, Path supplies) {
        return sources.stream()
                // On Windows, OSHI lists an idle battery even where there is none.
                .filter(source -> source.isDischarging() || source.isCharging() || source.getMaxCapacity() > 1)
                // A mouse has a battery too.
                .filter(source -> !Files.isDirectory(supplies)
                        || !SystemFiles.lines(supplies.resolve(source.getName()).resolve("scope"))
                                .contains("Device"))
                .map(PowerSource::isDischarging)
                .reduce(Boolean::logicalOr);
    }
}
