package hashbench.study;

import hashbench.stats.Estimate;
import java.util.Optional;

/**
 * Where a claim says that a figure lies. Either end may be infinite.
 *
 * @param about the published figure, if the bounds are a tolerance around it
 */
public record Bounds(double low, double high, Optional<Double> about) {
    /** It holds only if the whole interval is inside, and fails only if the whole interval is outside. */
    ClaimVerdict judge(Estimate estimate) {
        if (estimate.shownAbove(low) && estimate.shownBelow(high)) {
            return ClaimVerdict.HOLDS;
        }
        boolean outside = estimate.interval()
                .filter(range -> range.high() <= low || range.low() >= high)
                .isPresent();
        return outside ? ClaimVerdict.FAILS : ClaimVerdict.INCONCLUSIVE;
    }

    /** The distance to the nearer end; negative outside. */
    double room(double value) {
        return Math.min(value - low, high - value);
    }
}
