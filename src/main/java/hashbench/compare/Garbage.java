package hashbench.compare;

import hashbench.result.Metric;
import hashbench.result.Sample;
import hashbench.stats.Estimate;
import java.util.function.Function;

/** What the two sides of a change allocate for an operation. Both must have figures. */
record Garbage(Sample before, Sample after) {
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

    private static boolean exceeds(Sample more, Sample less, double threshold) {
        return end(more, Estimate.Interval::low)
                > (1 + threshold) * end(less, Estimate.Interval::high) + more.allocationNoise();
    }

    private static double end(Sample side, Function<Estimate.Interval, Double> end) {
        Estimate bytes = side.estimate(Metric.ALLOCATION).orElseThrow();
        return bytes.interval().map(end).orElse(bytes.value());
    }
}
