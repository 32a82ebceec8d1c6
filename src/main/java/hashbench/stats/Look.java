package hashbench.stats;

import hashbench.support.Keyword;
import java.util.Optional;

/**
 * Whether the figures were looked at after a round, to decide whether to stop. Each look is another chance of a false alarm, so
 * intervals must allow for it. Half of the risk goes to all the looks on the way, and half to the one when the budget ends.
 */
public enum Look implements Keyword {
    /** The number of rounds did not depend on the figures. */
    NONE,
    /** The budget ended here. The figures did not choose that moment, so Student's interval holds, with half the risk. */
    LAST,
    INTERIM;

    /** The precision of the mixture below. With this one, an interval is narrowest for some 5 to 50 rounds. */
    private static final double PRIOR = 0.25;

    /** How many standard errors wide an interval is on each side. Empty if so few rounds bound nothing. */
    Optional<Double> standardErrors(double freedom, double confidence) {
        double halfRisk = (1 - confidence) / 2;
        return switch (this) {
            case NONE -> Optional.of(Statistics.t(freedom, confidence));
            case LAST -> Optional.of(Statistics.t(freedom, 1 - halfRisk));
            case INTERIM -> sequence(freedom + 1, halfRisk);
        };
    }

    /**
     * The confidence sequence of Wang and Ramdas (arXiv:2310.03722), which holds after every round at once. Its Gaussian mixture
     * martingale depends on the data only through t, so this solves for the t at which it reaches one over the risk.
     */
    private static Optional<Double> sequence(double rounds, double risk) {
        double root = Math.pow(risk * risk * PRIOR / (rounds + PRIOR), 1 / rounds);
        double share = (1 - root) * (rounds + PRIOR) / rounds;
        return share < 1 ? Optional.of(Math.sqrt((rounds - 1) * share / (1 - share))) : Optional.empty();
    }

    /** The one that needs the wider interval. */
    Look orStricter(Look other) {
        return compareTo(other) > 0 ? this : other;
    }
}
