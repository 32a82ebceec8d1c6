package hashbench.doctor;

import com.sun.management.OperatingSystemMXBean;
import hashbench.host.Cgroup;
import hashbench.host.Counters;
import hashbench.host.Cpu;
import hashbench.host.HostProbe;
import hashbench.host.Memory;
import hashbench.host.Power;
import hashbench.plan.ForkFlags;
import hashbench.plan.Jvm;
import hashbench.result.Host;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;

/** What {@code doctor} can tell of this machine without starting a fork. */
public final class MachineCheckup {
    private static final long LITTLE_MEMORY = 512 << 20;
    private static final long COARSE_NANOS = 1000;
    private static final int TIMER_READINGS = 200_000;
    private static final long LOAD_SAMPLE_NANOS = 700_000_000;
    private static final double BUSY_CORES = 0.3;

    private MachineCheckup() {}

    public static List<Diagnosis> all() {
        Host host = HostProbe.host();
        return List.of(
                jvm(),
                system(host, Cpu.isEmulated()),
                cores(host.cores(), Cgroup.cpuQuota()),
                kindsOfCore(Cpu.efficiencyCores()),
                memory(host.memoryBytes()),
                timer(),
                load(),
                governor(Power.governor()),
                power(Power.onBattery()),
                injectedFlags(System.getenv()),
                counters());
    }

    private static Diagnosis jvm() {
        String version = Jvm.current().version();
        return Diagnosis.of(
                "JVM", version, version.contains("OpenJ9"), "Forks need HotSpot. Use an OpenJDK build, 17 or later.");
    }

    static Diagnosis system(Host host, boolean emulated) {
        return Diagnosis.of(
                "System",
                host.os() + ", " + host.cpu() + (emulated ? ", which only emulates this JDK's x86 code" : ""),
                emulated,
                "You would time the emulator, such as Apple's Rosetta. Install a JDK for arm64 (aarch64).");
    }

    /** No warning, since nothing would make it go away. */
    static Diagnosis kindsOfCore(long slow) {
        return Diagnosis.fine(
                "Kinds of core",
                slow == 0
                        ? "no slower kind is known"
                        : slow
                                + " are slower efficiency cores. More threads gain less there, and a window in the background may be moved to them");
    }

    static Diagnosis cores(int cores, Optional<Double> quota) {
        if (quota.isPresent()) {
            return Diagnosis.of(
                    "Cores",
                    String.format(Locale.ROOT, "%d, with a container's quota of %.1f", cores, quota.get()),
                    true,
                    "A quota pauses the JVM in mid-turn. Give the container whole cores instead, as with docker --cpuset-cpus.");
        }
        return Diagnosis.of(
                "Cores",
                cores + ", and no container quota is known",
                cores < 2,
                "The JIT shares this core with the hashing, and threads cannot scale. Allow two cores or more.");
    }

    private static Diagnosis memory(long total) {
        long forForks = Memory.forForks();
        return Diagnosis.of(
                "Memory",
                (total >> 20) + " MiB" + (Cgroup.memory().equals(Optional.of(total)) ? " (a container's limit)" : "")
                        + ", of which forks may take " + (forForks >> 20),
                forForks < LITTLE_MEMORY,
                "Few forks fit at once, so rivals may not take turns. Close programs, or raise the limit.");
    }

    private static Diagnosis timer() {
        long step = smallestStep(System::nanoTime, TIMER_READINGS);
        return Diagnosis.of(
                "Timer",
                "nanoTime moves in steps of " + step + " ns, and currentTimeMillis of "
                        + smallestStep(System::currentTimeMillis, 5) + " ms",
                step > COARSE_NANOS,
                "Very short measurements will be coarse. Use --time rather than a few --loops.");
    }

    private static long smallestStep(LongSupplier clock, int ticks) {
        long smallest = Long.MAX_VALUE;
        long start = System.nanoTime();
        for (int seen = 0; seen < ticks && (seen == 0 || System.nanoTime() - start < LOAD_SAMPLE_NANOS); seen++) {
            long before = clock.getAsLong();
            long now = clock.getAsLong();
            while (now <= before) {
                now = clock.getAsLong();
            }
            smallest = Math.min(smallest, now - before);
        }
        return smallest;
    }

    /** A load average would still hold the build that came just before, so we look at this moment. */
    private static Diagnosis load() {
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        // The first reading only starts the interval.
        system.getCpuLoad();
        long ownBefore = system.getProcessCpuTime();
        long start = System.nanoTime();
        LockSupport.parkNanos(LOAD_SAMPLE_NANOS);
        double all = system.getCpuLoad() * system.getAvailableProcessors();
        double own = (double) (system.getProcessCpuTime() - ownBefore) / (double) (System.nanoTime() - start);
        if (!(all >= 0)) {
            return Diagnosis.fine("Load", "not known on this system");
        }
        double others = Math.max(0, all - own);
        return Diagnosis.of(
                "Load",
                String.format(Locale.ROOT, "other programs keep %.1f cores busy", others),
                others > BUSY_CORES,
                "Close browsers, builds and video calls while you measure.");
    }

    static Diagnosis governor(Optional<Power.Governor> governor) {
        return Diagnosis.of(
                "Governor",
                governor.map(Power.Governor::name).orElse("not known on this system"),
                governor.filter(Power.Governor::lags).isPresent(),
                "The clock may lag behind short turns. Try `sudo cpupower frequency-set -g performance`.");
    }

    static Diagnosis power(Optional<Boolean> onBattery) {
        return Diagnosis.of(
                "Power",
                onBattery
                        .map(unplugged -> unplugged ? "on battery" : "plugged in")
                        .orElse("no battery is known"),
                onBattery.orElse(false),
                "A laptop slows its CPU to save the battery. Plug it in.");
    }

    /** Only the names are shown, since a value may hold a proxy's password. */
    static Diagnosis injectedFlags(Map<String, String> environment) {
        List<String> set = ForkFlags.injectingVariablesIn(environment);
        return Diagnosis.of(
                "Injected flags",
                set.isEmpty() ? "none" : "from " + String.join(" and ", set),
                !set.isEmpty(),
                "They reach every fork. Unset the variable unless you mean that.");
    }

    private static Diagnosis counters() {
        Counters.Hardware hardware = Counters.Hardware.probe();
        return Diagnosis.fine(
                "Counters",
                "cycles and cache misses: " + (hardware.perf() ? "yes" : "no") + "; energy: "
                        + (hardware.rapl().isPresent() ? "yes" : "no") + ". Only --counters needs them");
    }
}
