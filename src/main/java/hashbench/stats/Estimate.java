package hashbench.stats;

import java.util.Optional;

/** A mean or a ratio, with its confidence interval. One fork gives no interval. */
public record Estimate(double value, Optional<Interval> interval) {
    /** The range in which the true value plausibly lies. */
    public record Interval(double low, double high) {}

    /** Without an interval. */
    public static Estimate of(double value) {
        return new Estimate(value, Optional.empty());
    }

    /** Whether the whole interval lies above the bound. Without an interval nothing is shown. */
    public boolean shownAbove(double bound) {
        return interval.filter(range -> range.low() > bound).isPresent();
    }

    public boolean shownBelow(double bound) {
        return interval.filter(range -> range.high() < bound).isPresent();
    }

    /** The same estimate in another unit. The factor must be positive. */
    public Estimate times(double factor) {
        return new Estimate(
                value * factor, interval.map(range -> new Interval(range.low() * factor, range.high() * factor)));
    }
}
