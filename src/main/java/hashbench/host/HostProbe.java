package hashbench.host;

import hashbench.result.Host;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Describes this machine. */
public final class HostProbe {

    private HostProbe() {}

    public static Host host() {

        String os = System.getProperty("os.name") + " " + majorAndMinor(System.getProperty("os.version")) + " "
                + System.getProperty("os.arch");
        return new Host(
                Cpu.name(),
                Runtime.getRuntime().availableProcessors(),
                Memory.total(),
                os,
                Cpu.nominalMegahertz().orElse(null));
    }

    /** The same for all processes on one machine. It goes into no result. */
    public static String identity() {
        return SystemFiles.lines(Path.of("/proc/sys/kernel/random/boot_id")).stream()
                .findFirst()
                // Java's own ways to the name ask the network, which stalls for seconds on many Macs.
                .or(() -> CommandOutput.run(List.of("hostname")).map(CommandOutput::output))
                .orElse("");
    }

    /** The rest of a kernel's version can name the company that built it. */
    private static String majorAndMinor(String version) {
        return version.replaceFirst("^(\\d+(\\.\\d+)?).*", "$1");
    }

    /** A folder that all users share. The JVM's temporary folder can differ from user to user, and from run to run. */
    public static Path sharedFolder() {
        Path shared = Path.of("/tmp");
        return shared.isAbsolute() && Files.isWritable(shared) ? shared : Path.of(System.getProperty("java.io.tmpdir"));
    }
}
