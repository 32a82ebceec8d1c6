package hashbench.host;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The energy counters of the CPU packages, on Linux. They count the whole package, idle cores included. */
record Rapl(List<Path> packages) {
    static final Path POWERCAP = Path.of("/sys/class/powercap");

    private static final int MAX_ZONES = 16;

    /** Empty unless there are counters that this user may read. */
    static Optional<Rapl> find(Path powercap) {
        if (!powercap.toFile().isDirectory()) {
            return Optional.empty();
        }
        // Other zones, such as the whole platform's, include the packages and would count them twice.
        List<Path> packages = IntStream.range(0, MAX_ZONES)
                .mapToObj(zone -> powercap.resolve("intel-rapl:" + zone))
                .filter(zone ->
                        SystemFiles.lines(zone.resolve("name")).stream().anyMatch(name -> name.startsWith("package")))
                .toList();
        return Optional.of(new Rapl(packages)).filter(rapl -> !rapl.read().isEmpty());
    }

    /** Each package's counter, or nothing if any cannot be read. */
    List<Long> read() {
        List<Long> readings = packages.stream()
                .flatMap(zone -> SystemFiles.number(zone.resolve("energy_uj")).stream())
                .toList();
        return readings.size() == packages.size() ? readings : List.of();
    }

    Optional<Long> microjoulesSince(List<Long> before) {
        List<Long> now = read();
        if (now.isEmpty() || before.isEmpty()) {
            return Optional.empty();
        }
        long sum = 0;
        for (int i = 0; i < packages.size(); i++) {
            long used = now.get(i) - before.get(i);
            Optional<Long> wrap = used >= 0
                    ? Optional.of(0L)
                    : SystemFiles.number(packages.get(i).resolve("max_energy_range_uj"));
            if (wrap.isEmpty()) {
                return Optional.empty();
            }
            sum += used + wrap.get();
        }
        return Optional.of(sum);
    }
}
