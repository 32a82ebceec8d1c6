package hashbench.measure;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** How much memory there is, and how much of it forks may take without causing swapping or a kill. */
final class Memory {
    /** For this JVM, which holds the observations and draws the charts. */
    private static final long RESERVE = 256 << 20;

    private static final double SHARE = 0.8;

    private Memory() {}

    /** The machine's, or the container's if that is less. */
    static long total() {
        long physical =
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
        return cgroupLimits().stream().reduce(physical, Math::min);
    }

    static long forForks() {
        long total = total();
        // Other systems count their file cache as used, so "free" says little there.
        long available = SystemFiles.bytes("/proc/meminfo", "MemAvailable").orElse(total / 2);
        return Math.max(0, (long) ((double) Math.min(available, total - RESERVE) * SHARE));
    }

    /** Older JDKs miss version 2 limits on new kernels, and all miss a limit that is set on a parent group. */
    private static List<Long> cgroupLimits() {
        List<Long> limits = new ArrayList<>();
        for (String line : SystemFiles.lines(Path.of("/proc/self/cgroup"))) {
            if (line.startsWith("0::/")) {
                for (Path group = Path.of("/sys/fs/cgroup" + line.substring("0::".length()));
                        group != null;
                        group = group.getParent()) {
                    SystemFiles.number(group.resolve("memory.max")).ifPresent(limits::add);
                }
            }
        }
        return limits;
    }
}
