package hashbench.turns.fork;

import hashbench.result.JmhRow;
import hashbench.result.benchmark.Approach;
import hashbench.result.benchmark.Phase;

/**
 * The iterations that JMH is to run in a fork. Unless the loop is {@link Loop#WHOLE}, the gate changes them as it goes.
 *
 * @param mode JMH's short name for it, such as {@code avgt}
 */
public record Iterations(Loop loop, String mode, Phase warmup, Phase measurement) {
    private static final Phase NO_WARM_UP = new Phase(0, 0, 1);

    /** The gate ends the fork. */
    private static final Phase ENDLESS = new Phase(Integer.MAX_VALUE, 0, 1);

    public static final Iterations COUNTED = new Iterations(Loop.COUNTED, JmhRow.SINGLE_SHOT, NO_WARM_UP, ENDLESS);

    public static Iterations of(String mode, Approach approach) {
        return approach.sliced()
                ? new Iterations(Loop.SLICED, mode, NO_WARM_UP, ENDLESS)
                : new Iterations(Loop.WHOLE, mode, approach.warmup(), approach.measurement());
    }
}
