package hashbench.result;

import hashbench.result.benchmark.Scores;
import hashbench.support.Keyword;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** What can be computed from one fork. A metric that the machine could not supply is empty, never 0. */
public enum Metric implements Keyword {
    /** As one thread sees it. */
    TIME("ns/hash"),
    THROUGHPUT("MB/s"),
    RATE("hashes/s"),
    ALLOCATION("B/hash"),
    /** Time multiplied by the nominal clock. The real clock may have been faster or slower. */
    CYCLES_ESTIMATE("cycles/B"),
    /** 100 is one core kept busy. */
    CPU("%"),
    PEAK_RSS("B"),
    CYCLES("cycles/B"),
    CACHE_MISSES("misses/hash"),
    ENERGY("J/GB");

    /** Process CPU time moves in steps of 10 to 16 ms. */
    private static final long SHORTEST_FOR_CPU_NANOS = 200_000_000;

    private final String unit;

    Metric(String unit) {
        this.unit = unit;
    }

    public String unit() {
        return unit;
    }

    public OptionalDouble of(Fork fork, Host host) {
        Scores scores = fork.scores();
        if (scores != null && (this == TIME || this == RATE)) {
            return OptionalDouble.of(this == TIME ? nanosOf(scores) : scores.threads() * 1e9 / nanosOf(scores));
        }
        if (fork.cell().isMember()) {
            // Nothing else can be shared out among a group's methods.
            return OptionalDouble.empty();
        }
        Turn total = fork.total();
        double hashes = (double) total.hashes();
        double nanos = (double) total.nanos();
        boolean sized = !fork.cell().isBenchmark();
        double bytes = sized ? hashes * fork.bytesPerHash() : 0;
        long workers = fork.cell().workers();
        Double megahertz = host.nominalMegahertz();
        if (fork.cell().hasHelpers()
                && List.of(CYCLES_ESTIMATE, CYCLES, CACHE_MISSES).contains(this)) {
            // The helpers' share is not known.
            return OptionalDouble.empty();
        }
        return switch (this) {
            case TIME -> quotient(nanos * (double) workers, hashes);
            case THROUGHPUT -> quotient(sized ? bytes * 1e3 : null, nanos);
            case RATE -> quotient(hashes * 1e9, nanos);
            case ALLOCATION -> quotient(total.allocatedBytes(), hashes);
            case CYCLES_ESTIMATE ->
                quotient(
                        megahertz == null ? null : megahertz / 1e3 * nanos * (double) Math.min(workers, host.cores()),
                        bytes);
            case CPU -> quotient(total.nanos() < SHORTEST_FOR_CPU_NANOS ? null : total.cpuNanos(), nanos / 100);
            case PEAK_RSS -> quotient(fork.counters().get(Fork.PEAK_RSS_BYTES), 1);
            case CYCLES -> quotient(fork.counters().get(Fork.CYCLES), bytes);
            case CACHE_MISSES -> quotient(fork.counters().get(Fork.CACHE_MISSES), hashes);
            case ENERGY -> quotient(fork.counters().get(Fork.MICROJOULES), bytes / 1e3);
        };
    }

    /** Whether it is the inverse of what the cell measures, which is a time unless a benchmark's mode is throughput. */
    public boolean isInverseIn(Key cell) {
        boolean rate = cell.isBenchmark() && cell.get(JmhRow.MODE).equals(JmhRow.THROUGHPUT);
        return rate ? this == TIME : this == THROUGHPUT || this == RATE;
    }

    /** JMH's score weighs iterations alike, and not operations, so the turns' total would be another figure. */
    public static double nanosOf(Scores scores) {
        return JmhUnit.of(scores.primary().unit())
                .orElseThrow()
                .nanosOf(scores.primary().value(), scores.threads());
    }

    private static OptionalDouble quotient(@Nullable Number amount, double per) {
        return amount == null || per == 0 ? OptionalDouble.empty() : OptionalDouble.of(amount.doubleValue() / per);
    }
}
