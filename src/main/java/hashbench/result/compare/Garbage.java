package hashbench.result.compare;

import hashbench.result.Estimate;
import hashbench.result.Measured;
import hashbench.result.Metric;
import hashbench.result.Sample;
import java.util.function.Function;

/** What the two sides of a change allocate for an operation. Both must have figures. */
record Garbage(Measured before, Measured after) {
    Garbage(Change change) {
        this(change.before().orElseThrow(), change.after().orElseThrow());
    }

    boolean isKnown() {
        return before.estimate(Metric.ALLOCATION).isPresent()
                && after.estimate(Metric.ALLOCATION).isPresent();
    }

    /** One JVM may optimise away what the next allocates, so the intervals must lie apart. A ratio would not do: many sides have 0. */
    boolean grewBeyond(double threshold) {
        return isKnown() && exceeds(after, before, threshold);
    }

    boolean shrankBeyond(double threshold) {
        return isKnown() && exceeds(before, after, threshold);
    }

    private static boolean exceeds(Measured more, Measured less, double threshold) {
        return end(more, Estimate.Interval::low) > (1 + threshold) * end(less, Estimate.Interval::high) + noise(more);
    }

    private static double end(Measured side, Function<Estimate.Interval, Double> end) {
        Estimate bytes = side.estimate(Metric.ALLOCATION).orElseThrow();
        return bytes.interval().map(end).orElse(bytes.value());
    }

    /** JMH's profiler spreads its own few bytes over all operations, so in its files under one byte is none. */
    private static double noise(Measured side) {
        return side instanceof Sample sample ? sample.allocationNoise() : 1;
    }
}
