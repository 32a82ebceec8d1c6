package hashbench.compare;

import hashbench.result.Metric;
import hashbench.result.Sample;
import hashbench.stats.Estimate;
import java.util.function.Function;

/** What the two sides of a change allocate for an operation. Both must have figures. */
public record Garbage(Sample before, Sample after) {
    public Garbage(Change change) {
        this(change.before().orElseThrow(), change.after().orElseThrow());
    }

    boolean isKnown() {
        return before.estimate(Metric.ALLOCATION).isPresent()
                && after.estimate(Metric.ALLOCATION).isPresent();
    }

    /** One JVM may optimise away what the next allocates, so the intervals must lie apart. A ratio would not do: many sides have 0. */
    boolean grewBeyond(double threshold) {
        return isKnown()
                && end(after, Estimate.Interval::low)
                        > (1 + threshold) * end(before, Estimate.Interval::high) + after.allocationNoise();
    }

    public boolean movedBeyond(double threshold) {
        return grewBeyond(threshold) || new Garbage(/* before= */ after, /* after= */ before).grewBeyond(threshold);
    }

    private static double end(Sample side, Function<Estimate.Interval, Double> end) {
        Estimate bytes = side.estimate(Metric.ALLOCATION).orElseThrow();
        return bytes.interval().map(end).orElse(bytes.value());
    }
}
