package hashbench.stats;

import hashbench.stats.Estimate.Interval;
import java.util.Optional;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;

/**
 * Intervals from one value per fork. Turns within a fork share its compiled code and its luck, so counting them as
 * independent, as JMH's error does, would make an interval too narrow.
 */
public final class Statistics {
    public static final double CONFIDENCE = 0.95;

    private Statistics() {}

    /** Student's t interval. Only a benchmark's own counter can be negative, so any other is cut off at 0. */
    public static Estimate mean(double[] values, double confidence) {
        double mean = StatUtils.mean(values);
        return new Estimate(
                mean,
                margin(values, confidence)
                        .map(margin ->
                                new Interval(mean < 0 ? mean - margin : Math.max(0, mean - margin), mean + margin)));
    }

    /** The confidence that each of several comparisons needs for all of them to hold with 95% (Bonferroni). */
    public static double confidenceForEach(int comparisons) {
        return 1 - (1 - CONFIDENCE) / Math.max(1, comparisons);
    }

    /** Half the width of the t interval of the mean. */
    public static Optional<Double> margin(double[] values, double confidence) {
        return values.length < 2
                ? Optional.empty()
                : Optional.of(t(values.length - 1, confidence) * Math.sqrt(StatUtils.variance(values) / values.length));
    }

    static double t(double freedom, double confidence) {
        return new TDistribution(null, freedom).inverseCumulativeProbability((1 + confidence) / 2);
    }
}
