package hashbench.result;

import hashbench.result.Estimate.Interval;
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

    public Basis basis() {
        return forks.size() > 1 ? Basis.FORKS : error != null ? Basis.ITERATIONS : Basis.NONE;
    }

    public Estimate estimate() {
        if (basis() == Basis.FORKS) {
            return Statistics.mean(forkMeans());
        }
        // An error can exceed its score, and a time cannot be negative. Only a profiler's figure may be.
        double floor = value < 0 ? Double.NEGATIVE_INFINITY : 0;
        return new Estimate(
                value,
                Optional.ofNullable(error).map(half -> new Interval(Math.max(floor, value - half), value + half)));
    }

    public double[] forkMeans() {
        return forks.stream().mapToDouble(Double::doubleValue).toArray();
    }

    LogMean logMean() {
        if (basis() == Basis.FORKS) {
            return LogMean.of(forkMeans());
        }
        if (error == null) {
            return LogMean.of(value);
        }
        // Undoes JMH's t interval. A small relative error is the same as the error of the logarithm.
        double freedom = samples > 1 ? (double) (samples - 1) : UNKNOWN_FREEDOM;
        double standardError = error / Statistics.t(freedom, Basis.JMH_CONFIDENCE) / value;
        return new LogMean(Math.log(value), standardError * standardError, freedom);
    }
}
