package hashbench.result;

import hashbench.result.Estimate.Interval;
import java.util.Arrays;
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

    /** Student's t interval. No metric can be negative, so it is cut off at 0. */
    static Estimate mean(double[] values) {
        double mean = StatUtils.mean(values);
        return new Estimate(
                mean,
                margin(values, CONFIDENCE).map(margin -> new Interval(Math.max(0, mean - margin), mean + margin)));
    }

    /** The t interval of the logarithms, which treats "twice" and "half" alike. */
    static Estimate geometricMean(double[] ratios, double confidence) {
        double[] logs = logs(ratios);
        return fromLog(StatUtils.mean(logs), margin(logs, confidence));
    }

    /** The ratio of two independent samples' geometric means, with Welch's interval on the logarithms. */
    static Estimate welchRatio(double[] numerators, double[] denominators, double confidence) {
        double[] a = logs(numerators);
        double[] b = logs(denominators);
        double difference = StatUtils.mean(a) - StatUtils.mean(b);
        if (a.length < 2 || b.length < 2) {
            return fromLog(difference, Optional.empty());
        }
        double varianceA = StatUtils.variance(a) / a.length;
        double varianceB = StatUtils.variance(b) / b.length;
        double variance = varianceA + varianceB;
        if (variance == 0) {
            return fromLog(difference, Optional.of(0.0));
        }
        double freedom =
                variance * variance / (varianceA * varianceA / (a.length - 1) + varianceB * varianceB / (b.length - 1));
        return fromLog(difference, Optional.of(t(freedom, confidence) * Math.sqrt(variance)));
    }

    /** The confidence that each of several comparisons needs for all of them to hold with 95% (Bonferroni). */
    public static double confidenceForEach(int comparisons) {
        return 1 - (1 - CONFIDENCE) / Math.max(1, comparisons);
    }

    private static Optional<Double> margin(double[] values, double confidence) {
        return values.length < 2
                ? Optional.empty()
                : Optional.of(t(values.length - 1, confidence) * Math.sqrt(StatUtils.variance(values) / values.length));
    }

    private static double t(double freedom, double confidence) {
        return new TDistribution(null, freedom).inverseCumulativeProbability((1 + confidence) / 2);
    }

    private static Estimate fromLog(double log, Optional<Double> margin) {
        return new Estimate(
                Math.exp(log), margin.map(half -> new Interval(Math.exp(log - half), Math.exp(log + half))));
    }

    private static double[] logs(double[] values) {
        return Arrays.stream(values).map(Math::log).toArray();
    }
}
