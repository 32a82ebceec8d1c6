package hashbench.host;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The limits that Linux's control groups, and so containers, put on this process. */
public final class Cgroup {
    private static final String ROOT = "/sys/fs/cgroup";

    private Cgroup() {}

    /** In bytes. Older JDKs miss version 2 limits on new kernels, and all miss a limit that is set on a parent group. */
    public static Optional<Long> memory() {
        return folders()
                .flatMap(group -> SystemFiles.number(group.resolve("memory.max")).stream())
                .min(Long::compare);
    }

    /** How many cores' worth of time it may use before it is paused. */
    public static Optional<Double> cpuQuota() {
        Stream<String> version1 = SystemFiles.number(Path.of(ROOT, "cpu/cpu.cfs_quota_us"))
                .flatMap(quota -> SystemFiles.number(Path.of(ROOT, "cpu/cpu.cfs_period_us"))
                        .map(period -> quota + " " + period))
                .stream();
        return Stream.concat(version1, folders().flatMap(group -> SystemFiles.lines(group.resolve("cpu.max")).stream()))
                .filter(line -> line.matches("\\d+ [1-9]\\d*"))
                .map(line -> line.split(" ", 2))
                .map(parts -> Double.parseDouble(parts[0]) / Double.parseDouble(parts[1]))
                .min(Double::compare);
    }

    /** Our own group, and all above it. */
    private static Stream<Path> folders() {
        return SystemFiles.lines(Path.of("/proc/self/cgroup")).stream()
                .filter(line -> line.startsWith("0::/"))
                .flatMap(line -> Stream.iterate(
                        Path.of(ROOT + line.substring("0::".length())), Objects::nonNull, Path::getParent));
    }
}
