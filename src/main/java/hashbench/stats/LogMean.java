package hashbench.stats;

import hashbench.stats.Estimate.Interval;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;

/**
 * The logarithm of a mean or of a ratio of means, and how well it is known. Ratios are judged on this scale, which treats "twice" and
 * "half" alike.
 *
 * @param variance of that logarithm, not of the values
 * @param freedom the degrees of freedom; 0 if nothing is known of the variance
 * @param look whether the values were watched as they came, which widens the interval
 */
public record LogMean(double value, double variance, double freedom, Look look) {
    /** The most that a run may have. */
    public static final int MAX_ROUNDS = 1000;

    /** A margin that just reached would settle it only half of the time. This much to spare makes it 4 times in 5. */
    private static final double SPARE_STANDARD_ERRORS = 0.84;

    private static final double NORMAL_STANDARD_ERRORS = 1.95;

    public static LogMean of(double... values) {
        return ofPairs(values, Arrays.stream(values).map(value -> 1).toArray());
    }

    /**
     * One mean over another, so that the ratio follows from the means that stand beside it. Its variance is the jackknife's: how far
     * it moves as each pair is left out in turn. What both of a pair shared then cancels, and one odd fork proves nothing.
     */
    static LogMean ofPairs(double[] above, double[] below) {
        int count = above.length;
        double value = Math.log(StatUtils.sum(above) / StatUtils.sum(below));
        if (count < 2) {
            return new LogMean(value, 0, 0, Look.NONE);
        }
        double[] moves = Arrays.stream(MathArrays.ebeDivide(sumsWithout(above), sumsWithout(below)))
                .map(Math::log)
                .toArray();
        return new LogMean(value, (count - 1) * StatUtils.populationVariance(moves), count - 1, Look.NONE);
    }

    /** For each value, the sum of all the others. */
    private static double[] sumsWithout(double[] values) {
        double sum = StatUtils.sum(values);
        // Rounding may leave nothing of the others beside a huge value.
        double least = StatUtils.min(values);
        return Arrays.stream(values).map(value -> Math.max(least, sum - value)).toArray();
    }

    /** The ratio to an independent mean, with Welch's degrees of freedom. */
    public LogMean over(LogMean other) {
        double sum = variance + other.variance;
        if (freedom == 0 || other.freedom == 0 || sum == 0) {
            return new LogMean(value - other.value, sum, Math.min(freedom, other.freedom), look.orStricter(other.look));
        }
        return new LogMean(
                value - other.value,
                sum,
                sum * sum / (variance * variance / freedom + other.variance * other.variance / other.freedom),
                look.orStricter(other.look));
    }

    public LogMean times(double factor) {
        return new LogMean(value + Math.log(factor), variance, freedom, look);
    }

    public LogMean inverse() {
        return new LogMean(-value, variance, freedom, look);
    }

    /** Half the width of the interval, on the logarithmic scale. */
    public Optional<Double> margin(double confidence) {
        return freedom == 0
                ? Optional.empty()
                : look.standardErrors(freedom, confidence).map(errors -> errors * Math.sqrt(variance));
    }

    public LogMean after(Look newLook) {
        return new LogMean(value, variance, freedom, newLook);
    }

    /** The fewest rounds whose margin would be under the distance, if the noise stays as it is in these {@code rounds}. */
    public OptionalInt roundsToClear(double distance, int rounds, double confidence) {
        return IntStream.iterate(rounds + 1, more -> more <= MAX_ROUNDS, more -> more + Math.max(1, more / 10))
                // Student's t is slow to compute, and never below this.
                .filter(more -> (NORMAL_STANDARD_ERRORS + SPARE_STANDARD_ERRORS) * Math.sqrt(variance * rounds / more)
                        < distance)
                .filter(more -> {
                    LogMean then = new LogMean(
                            value,
                            variance * rounds / more,
                            freedom * (more - 1) / (rounds - 1),
                            look == Look.NONE ? look : Look.LAST);
                    return then.margin(confidence).orElseThrow() + SPARE_STANDARD_ERRORS * Math.sqrt(then.variance)
                            < distance;
                })
                .findFirst();
    }

    /** The mean or the ratio itself, with its t interval. */
    public Estimate estimate(double confidence) {
        return new Estimate(
                Math.exp(value),
                margin(confidence).map(half -> new Interval(Math.exp(value - half), Math.exp(value + half))));
    }
}
