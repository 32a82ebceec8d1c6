package hashbench.compare;

import hashbench.result.Key;
import hashbench.result.Sample;
import hashbench.stats.Basis;
import hashbench.stats.Estimate;
import hashbench.stats.LogMean;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Gives verdicts against a threshold.
 *
 * @param threshold 0.05 for 5%
 * @param confidence of each interval
 */
record Judge(double threshold, double confidence) {

    Change judge(Key cell, Sample before, Sample after, LogMean timeRatio) {
        boolean overForks = before.main().basis() == Basis.FORKS && after.main().basis() == Basis.FORKS;
        // Iterations overstate the evidence, so their interval is never narrowed below JMH's own.
        Estimate ratio = timeRatio.estimate(overForks ? confidence : Math.max(confidence, Basis.JMH_CONFIDENCE));
        Verdict verdict = verdict(ratio);
        OptionalInt needed = OptionalInt.empty();
        String note = "";
        if (verdict == Verdict.INCONCLUSIVE && !overForks) {
            note = before.forks().isEmpty() ? "needs -f 5 -rf json" : "needs --forks 5";
        } else if (verdict == Verdict.INCONCLUSIVE) {
            needed = forksNeeded(timeRatio, Math.min(forks(before), forks(after)));
            note = needed.isPresent()
                    ? "needs about " + needed.getAsInt() + " forks"
                    : "needs over " + LogMean.MAX_ROUNDS + " forks";
        }
        return new Change(
                cell,
                Optional.of(before),
                Optional.of(after),
                verdict,
                Optional.of(ratio),
                needed,
                note,
                verdict == Verdict.INCONCLUSIVE ? ifSlower(ratio.value(), Risk.LOOKS_SLOWER) : Optional.empty());
    }

    Optional<Risk> ifSlower(double timeRatio, Risk risk) {
        return Optional.of(risk).filter(unused -> timeRatio > 1 + threshold);
    }

    /** The lower bound is the inverse of the upper, so swapping old and new swaps slower and faster. */
    private Verdict verdict(Estimate ratio) {
        double upper = 1 + threshold;
        if (ratio.shownAbove(upper)) {
            return Verdict.SLOWER;
        }
        if (ratio.shownBelow(1 / upper)) {
            return Verdict.FASTER;
        }
        return ratio.shownBelow(upper) && ratio.shownAbove(1 / upper) ? Verdict.SAME : Verdict.INCONCLUSIVE;
    }

    private static int forks(Sample measured) {
        return measured.main().values().size();
    }

    /** The fewest forks whose interval would clear the nearer threshold, if the ratio and the noise stay as they are. */
    private OptionalInt forksNeeded(LogMean ratio, int forks) {
        double distance = Math.abs(Math.abs(ratio.value()) - Math.log1p(threshold));
        return ratio.roundsToClear(distance, forks, confidence);
    }
}
