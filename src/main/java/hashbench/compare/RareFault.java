package hashbench.compare;

import hashbench.stats.Statistics;

/** The JIT may have two outcomes, so that new code is slow only in some JVMs. Forks that all agree then prove little, unless they are many. */
public final class RareFault {
    /** So many forks meet a fault in one JVM of five 19 times in 20. */
    public static final int ENOUGH_FORKS = 14;

    private RareFault() {}

    /** Whether it is the same so far, by too few forks. */
    public static boolean mayHideIn(Change change) {
        return change.verdict() == Verdict.SAME && change.newForks() > 0 && change.newForks() < ENOUGH_FORKS;
    }

    /** The share of JVMs in which a fault must show, for so many forks to meet it 19 times in 20. */
    public static double rarestMetBy(int forks) {
        return 1 - Math.pow(1 - Statistics.CONFIDENCE, 1.0 / forks);
    }
}
