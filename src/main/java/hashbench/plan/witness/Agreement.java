package hashbench.plan.witness;

import hashbench.result.Fork;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.math3.stat.StatUtils;

/** Whether forks that took turns give their witnesses' answer. They ran at another time, so the machine's drift must be allowed for. */
enum Agreement {
    AGREES,
    /** By no more than drift could explain. */
    DIFFERS,
    CONTRADICTS;

    private static final double CLOSE = 1.1;

    /** Drift reaches this, and a neighbour on the same core the next. */
    private static final double DRIFT = 1.3;

    private static final double WORST_DRIFT = 2;

    /** For a single fork, which may have met a burst of other work. */
    private static final double WORST_FORK = 4;

    /** The best that any of the witnesses allows. */
    static Agreement of(List<Fork> forks, List<Fork> witnesses) {
        return witnesses.stream()
                .map(witness -> with(forks, witness))
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }

    private static Agreement with(List<Fork> forks, Fork witness) {
        double theirs = Testimony.nanosOf(witness);
        double[] each = forks.stream().mapToDouble(Testimony::nanosOf).toArray();
        double ours = StatUtils.percentile(each, 50);
        double apart = Stretches.apart(ours, theirs);
        if (apart > WORST_DRIFT || Arrays.stream(each).anyMatch(one -> Stretches.apart(one, theirs) > WORST_FORK)) {
            return CONTRADICTS;
        }
        Stretches seen = Stretches.measuredIn(witness);
        boolean withinItsRange = ours >= seen.percentile(10) / CLOSE && ours <= seen.percentile(90) * CLOSE;
        // Noise only ever slows a turn, so the fast ones are alike even when the machine was not.
        boolean fastTurnsAlike = Stretches.apart(fastTurn(forks), fastTurn(List.of(witness))) <= CLOSE;
        return apart <= CLOSE || (apart <= DRIFT && (withinItsRange || fastTurnsAlike)) ? AGREES : DIFFERS;
    }

    private static double fastTurn(List<Fork> forks) {
        return new Stretches(
                        forks.stream().flatMap(fork -> fork.measured().stream()).toList())
                .percentile(10);
    }
}
