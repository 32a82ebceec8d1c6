package hashbench.host;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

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
        return SystemFiles.lines(HostProbe.CPUFREQ.resolve("scaling_governor")).stream()
                .findFirst()
                .map(name -> new Governor(name, SystemFiles.lines(HostProbe.CPUFREQ.resolve("scaling_driver"))));
    }

    public static Optional<Boolean> onBattery() {
        return onBattery(Path.of("/sys/class/power_supply"));
    }

    /** {@code supplies} is the folder in which Linux lists them. */
    public static Optional<Boolean> onBattery(Path supplies) {
        Stream<String> linux = Stream.ofNullable(supplies.toFile().listFiles())
                .flatMap(Arrays::stream)
                .map(File::toPath)
                // A mouse has a battery too.
                .filter(supply -> !SystemFiles.lines(supply.resolve("scope")).contains("Device"))
                .flatMap(supply -> SystemFiles.lines(supply.resolve("status")).stream());
        Stream<String> mac = System.getProperty("os.name").startsWith("Mac")
                ? CommandOutput.run(List.of("pmset", "-g", "batt")).map(CommandOutput::output).stream()
                : Stream.empty();
        return Stream.concat(linux, mac)
                .map(state -> state.equals("Discharging") || state.contains("'Battery Power'"))
                .reduce(Boolean::logicalOr);
    }
}
