package hashbench.result;

import hashbench.result.Estimate.Interval;
import java.util.Arrays;
import java.util.Optional;
import org.apache.commons.math3.stat.StatUtils;

/**
 * The mean of some logarithms, and how well it is known. Ratios are judged on this scale, which treats "twice" and
 * "half" alike.
 *
 * @param variance of the mean, not of the values
 * @param freedom the degrees of freedom; 0 if nothing is known of the variance
 */
public record LogMean(double value, double variance, double freedom) {

    public static LogMean of(double... values) {
        double[] logs = Arrays.stream(values).map(Math::log).toArray();
        return new LogMean(StatUtils.mean(logs), StatUtils.variance(logs) / logs.length, logs.length - 1);
    }

    /** The ratio to an independent mean, with Welch's degrees of freedom. */
    public LogMean over(LogMean other) {
        double sum = variance + other.variance;
        if (freedom == 0 || other.freedom == 0 || sum == 0) {
            return new LogMean(value - other.value, sum, Math.min(freedom, other.freedom));
        }
        return new LogMean(
                value - other.value,
                sum,
                sum * sum / (variance * variance / freedom + other.variance * other.variance / other.freedom));
    }

    LogMean times(double factor) {
        return new LogMean(value + Math.log(factor), variance, freedom);
    }

    LogMean inverse() {
        return new LogMean(-value, variance, freedom);
    }

    /** Half the width of the interval, on the logarithmic scale. */
    public Optional<Double> margin(double confidence) {
        return freedom == 0 ? Optional.empty() : Optional.of(Statistics.t(freedom, confidence) * Math.sqrt(variance));
    }

    /** The geometric mean, with its t interval. */
    public Estimate estimate(double confidence) {
        return new Estimate(
                Math.exp(value),
                margin(confidence).map(half -> new Interval(Math.exp(value - half), Math.exp(value + half))));
    }
}
