package hashbench.study;

import hashbench.result.Sample;
import hashbench.stats.Estimate;
import java.util.Optional;

/**
 * A claim's verdict, and what it rests on.
 *
 * @param evidence the case that decides: the worst of those that fail, or the closest call
 * @param cases how many cells, or pairs of cells, were judged
 * @param alike how many of them have this verdict
 * @param reason why it was not tested, or why the evidence is not enough; else empty
 */
public record Judgement(
        Claim claim, ClaimVerdict verdict, Optional<Evidence> evidence, int cases, int alike, String reason) {

    /** A value, or with {@code over} a ratio. */
    public record Evidence(Sample of, Optional<Sample> over, Estimate estimate) {}

    static Judgement untested(Claim claim, String reason) {
        return new Judgement(claim, ClaimVerdict.NOT_TESTED, Optional.empty(), 0, 0, reason);
    }
}
