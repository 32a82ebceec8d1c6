package hashbench.host;

import hashbench.result.Host;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Describes this machine. */
public final class HostProbe {
    private static final String CPUINFO = "/proc/cpuinfo";
    static final Path CPUFREQ = Path.of("/sys/devices/system/cpu/cpu0/cpufreq");
    private static final Pattern CLOCK_IN_NAME = Pattern.compile("@ (\\d+\\.\\d+) ?GHz");

    private HostProbe() {}

    public static Host host() {
        String cpu = cpu();
        String os = System.getProperty("os.name") + " " + majorAndMinor(System.getProperty("os.version")) + " "
                + System.getProperty("os.arch");
        return new Host(
                cpu,
                Runtime.getRuntime().availableProcessors(),
                Memory.total(),
                os,
                nominalMegahertz(cpu).orElse(null));
    }

    /** The same for all processes on one machine. It goes into no result. */
    public static String identity() {
        return SystemFiles.lines(Path.of("/proc/sys/kernel/random/boot_id")).stream()
                .findFirst()
                .orElseGet(() -> ManagementFactory.getRuntimeMXBean().getName().replaceFirst("^\\d+@", ""));
    }

    /** The rest of a kernel's version can name the company that built it. */
    private static String majorAndMinor(String version) {
        return version.replaceFirst("^(\\d+(\\.\\d+)?).*", "$1");
    }

    private static String cpu() {
        return SystemFiles.field(CPUINFO, "model name")
                .or(() -> Optional.ofNullable(System.getenv("PROCESSOR_IDENTIFIER")))
                .or(() -> CommandOutput.run(List.of("sysctl", "-n", "machdep.cpu.brand_string"))
                        .filter(probe -> probe.status() == 0)
                        .map(probe -> probe.output().strip()))
                .orElse("unknown " + System.getProperty("os.arch") + " CPU");
    }

    private static Optional<Double> nominalMegahertz(String cpu) {
        Matcher named = CLOCK_IN_NAME.matcher(cpu);
        if (named.find()) {
            return Optional.of(Double.parseDouble(named.group(1)) * 1000);
        }
        // Where the kernel scales the clock, "cpu MHz" is the speed of the moment, perhaps an idle one.
        if (CPUFREQ.toFile().exists()) {
            return SystemFiles.number(CPUFREQ.resolve("base_frequency"))
                    .map(kilohertz -> kilohertz / 1000.0)
                    .or(() -> SystemFiles.number(CPUFREQ.resolveSibling("acpi_cppc/nominal_freq"))
                            .map(Long::doubleValue))
                    .filter(megahertz -> megahertz > 0);
        }
        return SystemFiles.field(CPUINFO, "cpu MHz")
                .filter(text -> text.matches("[1-9]\\d*(\\.\\d+)?"))
                .map(Double::parseDouble);
    }

    /** The CPU's instruction sets, as Linux names them. Empty elsewhere. */
    public static Optional<List<String>> cpuFeatures() {
        return SystemFiles.field(CPUINFO, "flags")
                .or(() -> SystemFiles.field(CPUINFO, "Features"))
                .map(line -> List.of(line.split(" ", -1)));
    }

    /** A folder that all users share. The JVM's temporary folder can differ from user to user, and from run to run. */
    public static Path sharedFolder() {
        Path shared = Path.of("/tmp");
        return shared.isAbsolute() && Files.isWritable(shared) ? shared : Path.of(System.getProperty("java.io.tmpdir"));
    }
}
