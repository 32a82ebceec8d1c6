package hashbench.host;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;

/** How much memory there is, and how much of it forks may take without causing swapping or a kill. */
public final class Memory {
    /** For this JVM, which holds the observations and draws the charts. */
    private static final long RESERVE = 256 << 20;

    private static final double SHARE = 0.8;

    private Memory() {}

    /** The machine's, or the container's if that is less. */
    static long total() {
        long physical =
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
        return Math.min(physical, Cgroup.memory().orElse(physical));
    }

    public static long forForks() {
        long total = total();
        long available = Oshi.ask(hardware -> hardware.getMemory().getAvailable())
                .filter(bytes -> bytes > 0)
                .orElse(total / 4);
        return Math.max(0, (long) ((double) Math.min(available, total - RESERVE) * SHARE));
    }
}
