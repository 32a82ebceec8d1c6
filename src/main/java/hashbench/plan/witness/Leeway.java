package hashbench.plan.witness;

import hashbench.result.benchmark.Approach;
import hashbench.result.benchmark.Lengths;
import hashbench.result.benchmark.Manner;
import hashbench.result.benchmark.Reason;
import java.util.Optional;

/**
 * What is known, before a benchmark has run, of the ways in which it may be measured.
 *
 * @param usual what a whole fork does
 * @param longer the same if what we chose proves too short; equal to it if we chose nothing
 * @param solitude why its forks must run alone, whatever a witness would show
 * @param wholeIterations why its iterations cannot be cut into slices
 * @param askedWarmup whether the user said how long to warm up, so that no fork may do less
 * @param askedTime the same for the measurement
 */
public record Leeway(
        Lengths usual,
        Lengths longer,
        Optional<Reason> solitude,
        Optional<Reason> wholeIterations,
        boolean askedWarmup,
        boolean askedTime) {
    public Approach whole(Manner manner, Reason reason, Lengths lengths) {
        return Approach.ofWhole(manner, reason, lengths, manner != Manner.ALONE && wholeIterations.isEmpty());
    }
}
