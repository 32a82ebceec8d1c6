package hashbench.host;

import hashbench.result.Fork;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The hardware counters of one cell over its measured turns. What could not be counted has no total. */
public final class Counters {
    /** What this machine offers. Probed once for a run. */
    public record Hardware(boolean perf, Optional<Rapl> rapl) {
        public static final Hardware NONE = new Hardware(false, Optional.empty());

        public static Hardware probe() {
            return new Hardware(PerfStat.works(), Rapl.find(Rapl.POWERCAP));
        }
    }

    private final Hardware hardware;
    private final Map<String, Long> totals = new TreeMap<>();
    private Optional<PerfStat> perf = Optional.empty();
    private List<Long> energyBefore = List.of();
    private Optional<Long> microjoules = Optional.of(0L);

    public Counters(Hardware hardware) {
        this.hardware = hardware;
    }

    /**  A waiting thread uses no cycles, so perf can stay attached between turns. */
    public void attach(List<Long> threads) {
        // The warm-up does not count.
        microjoules = Optional.of(0L);
        if (hardware.perf()) {
            perf = PerfStat.attach(threads, PerfStat.EVENTS);
        }
    }

    public void beforeTurn() {
        hardware.rapl().ifPresent(rapl -> energyBefore = rapl.read());
    }

    public void afterTurn() {
        hardware.rapl()
                .ifPresent(rapl -> microjoules = microjoules.flatMap(
                        sum -> rapl.microjoulesSince(energyBefore).map(used -> sum + used)));
    }

    public void detach() {
        perf.ifPresent(stat -> totals.putAll(stat.stop()));
        perf = Optional.empty();
        // Some virtual machines show counters that never move.
        microjoules.filter(sum -> sum > 0).ifPresent(sum -> totals.put(Fork.MICROJOULES, sum));
    }

    public Map<String, Long> totals() {
        return totals;
    }
}
