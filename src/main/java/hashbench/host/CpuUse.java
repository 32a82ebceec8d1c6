package hashbench.host;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How busy this machine's CPUs have been up to one moment. Only Linux tells; elsewhere there are no CPUs in it.
 *
 * @param busyNanos for each CPU that we may use
 * @param ownNanos used by this process and its children
 * @param nanoTime the moment
 */
public record CpuUse(Map<Integer, Long> busyNanos, long ownNanos, long nanoTime) {
    private static final long NANOS_PER_TICK = 10_000_000;

    /** The columns of {@code /proc/stat} for user, nice, system and interrupt time. */
    private static final List<Integer> BUSY_COLUMNS = List.of(1, 2, 3, 6, 7);

    /** {@code children} are the ids of the live forks. */
    public static CpuUse now(List<Long> children) {
        Set<Integer> allowed = SystemFiles.field("/proc/self/status", "Cpus_allowed_list")
                .map(CpuUse::numbersIn)
                .orElse(Set.of());
        Map<Integer, Long> busy = new TreeMap<>();
        for (String line : SystemFiles.lines(Path.of("/proc/stat"))) {
            String[] columns = line.split(" ", -1);
            if (columns[0].matches("cpu\\d+")
                    && allowed.contains(Integer.valueOf(columns[0].substring("cpu".length())))) {
                busy.put(
                        Integer.valueOf(columns[0].substring("cpu".length())),
                        NANOS_PER_TICK
                                * BUSY_COLUMNS.stream()
                                        .mapToLong(column -> Long.parseLong(columns[column]))
                                        .sum());
            }
        }
        long own = Stream.concat(
                        Stream.of(ProcessHandle.current()),
                        children.stream().flatMap(pid -> ProcessHandle.of(pid).stream()))
                .flatMap(process -> process.info().totalCpuDuration().stream())
                .mapToLong(Duration::toNanos)
                .sum();
        return new CpuUse(busy, own, System.nanoTime());
    }

    /** As in {@code 0-3,8}. */
    static Set<Integer> numbersIn(String list) {
        return Stream.of(list.split(",", -1))
                .map(range -> range.split("-", -1))
                .flatMap(ends -> IntStream.rangeClosed(
                                Integer.parseInt(ends[0]), Integer.parseInt(ends[ends.length - 1]))
                        .boxed())
                .collect(Collectors.toSet());
    }

    /** How many CPUs other programs have kept busy since then. The same forks must have been alive at both moments. */
    public double otherCoresSince(CpuUse earlier) {
        long all = busyNanos.keySet().stream()
                .mapToLong(cpu -> busySince(earlier, cpu))
                .sum();
        return (double) Math.max(0, all - (ownNanos - earlier.ownNanos))
                / (double) Math.max(1, nanoTime - earlier.nanoTime);
    }

    /** Of the fast kind of core, the one that has had least to do since then. Empty if there is no choice. */
    public Optional<Integer> quietestSince(CpuUse earlier) {
        return quietestSince(
                earlier,
                cpu -> SystemFiles.number(Path.of("/sys/devices/system/cpu/cpu" + cpu + "/cpufreq/cpuinfo_max_freq"))
                        .orElse(0L));
    }

    Optional<Integer> quietestSince(CpuUse earlier, ToLongFunction<Integer> topClock) {
        long fastest = busyNanos.keySet().stream().mapToLong(topClock).max().orElse(0);
        return busyNanos.keySet().stream()
                .filter(cpu ->
                        busyNanos.size() > 1 && (double) topClock.applyAsLong(cpu) >= Cpu.AS_FAST * (double) fastest)
                .min(Comparator.comparingLong(cpu -> busySince(earlier, cpu)));
    }

    private long busySince(CpuUse earlier, int cpu) {
        return busyNanos.getOrDefault(cpu, 0L) - earlier.busyNanos.getOrDefault(cpu, 0L);
    }
}
