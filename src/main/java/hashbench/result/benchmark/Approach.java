package hashbench.result.benchmark;

/**
 * How a fork of a user's benchmark is measured, and why.
 *
 * @param warmup this fork's own. Only that of a short fork differs from the whole one
 * @param measurement the same
 * @param sliced whether its iterations are cut into turns of a few milliseconds. Otherwise a turn is one iteration
 * @param outwaitsGrowth whether a slice in which the JVM takes new memory from the system is still warm-up, for as long as a whole warm-up would last
 */
public record Approach(
        Manner manner,
        Reason reason,
        Lengths whole,
        Phase warmup,
        Phase measurement,
        boolean sliced,
        boolean outwaitsGrowth) {
    /** Longer than a counted turn, because a second thread wakes to end it. */
    public static final long SLICE_NANOS = 10_000_000;

    public static Approach alone(Reason reason, Lengths whole) {
        return ofWhole(Manner.ALONE, reason, whole, false);
    }

    public static Approach ofWhole(Manner manner, Reason reason, Lengths whole, boolean sliced) {
        return new Approach(manner, reason, whole, whole.warmup(), whole.measurement(), sliced, false);
    }

    public Approach lasting(Phase newWarmup, Phase newMeasurement) {
        return new Approach(manner, reason, whole, newWarmup, newMeasurement, sliced, outwaitsGrowth);
    }

    public long totalNanos() {
        return (long) ((double) warmup.totalNanos() + (double) measurement.totalNanos());
    }

    /** Whether the author or the user wants code that is not warm yet, so that a warning of it would be no news. */
    public boolean wantsCold() {
        return warmup.iterations() == 0 || measurement.nanos() == 0;
    }
}
