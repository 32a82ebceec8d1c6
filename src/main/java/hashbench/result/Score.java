package hashbench.result;

import hashbench.stats.Basis;
import hashbench.stats.Estimate;
import hashbench.stats.Estimate.Interval;
import hashbench.stats.Series;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One figure of a JMH file, in the file's own unit.
 *
 * @param error half of JMH's 99.9% interval; null where the file does not know it
 * @param samples how many values the error is from; 0 where the file does not tell
 * @param forks each fork's mean; empty where the file has none
 */
public record Score(double value, @Nullable Double error, long samples, String unit, List<Double> forks) {
    /** So many that t is as good as the normal distribution. */
    private static final double UNKNOWN_FREEDOM = 10_000;

    /** From its forks where it has two, since JMH's own error misses how much JVMs differ. */
    public Series series() {
        double[] means = forks.stream().mapToDouble(Double::doubleValue).toArray();
        if (means.length > 1) {
            return Series.of(unit, means, Basis.FORKS, Optional.empty());
        }
        // An error can exceed its score, and a time cannot be negative. Only a profiler's figure may be.
        double floor = value < 0 ? Double.NEGATIVE_INFINITY : 0;
        Estimate estimate = new Estimate(
                value,
                Optional.ofNullable(error).map(half -> new Interval(Math.max(floor, value - half), value + half)));
        double freedom = error == null ? 0 : samples > 1 ? (double) (samples - 1) : UNKNOWN_FREEDOM;
        return Series.of(
                unit,
                means,
                error == null ? Basis.NONE : Basis.ITERATIONS,
                Optional.of(new Series.Quote(estimate, freedom)));
    }
}
