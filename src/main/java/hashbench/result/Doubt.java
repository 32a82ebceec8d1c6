package hashbench.result;

import hashbench.result.benchmark.Approach;
import java.util.List;
import org.apache.commons.math3.stat.StatUtils;

/** A reason not to take a fork's time at face value. It travels with the number into every table. */
public enum Doubt {
    SPEEDING_UP("speeding up", "it was still getting faster while it was measured. Try a longer --warmup"),
    COMPILING("compiling", "the JVM was still compiling code while this was measured. Try a longer --warmup"),
    TOO_SHORT(
            "too short",
            "it was so brief that the timer and cold caches are much of what was measured. Give each turn more work, such as with more --loops"),
    DISTURBED(
            "disturbed",
            "other work took the CPU while this was measured, so it looks slower than it is. Close other programs, and measure again");

    /** A turn starts with a woken thread, cold caches and a timer call: some microseconds, and more in a VM. */
    public static final long SHORTEST_TURN_NANOS = 1_000_000;

    /** A busy neighbour alone can slow a stretch of turns by a third, so only more than that counts. */
    private static final double SPEED_UP_LIMIT = 1.5;

    private static final double COMPILING_SHARE = 0.25;

    /** On an idle machine the share is a few percent, and now and then ten. */
    private static final double TAKEN_SHARE = 0.15;

    static final double HARMLESS_SHARE = 0.03;

    private static final long SHORTEST_FOR_LOAD_NANOS = 150_000_000;

    private final String label;
    private final String explanation;

    Doubt(String label, String explanation) {
        this.label = label;
        this.explanation = explanation;
    }

    public String label() {
        return label;
    }

    public String explanation() {
        return explanation;
    }

    public boolean appliesTo(Fork fork) {
        Approach approach = fork.approach();
        if (approach != null && approach.wantsCold() && this != DISTURBED) {
            return false;
        }
        Turn total = fork.total();
        return switch (this) {
            case SPEEDING_UP -> fork.warmupUnsettled() || startedSlowly(fork.measured());
            case COMPILING ->
                (double) total.jitMillis() * 1e6
                        > COMPILING_SHARE
                                * (double) total.nanos()
                                * (double) fork.cell().processes();
            // A benchmark's turns are JMH's own loop, of which fixtures may leave little to be timed.
            case TOO_SHORT ->
                approach != null
                        ? approach.measurement().nanos() < SHORTEST_TURN_NANOS
                        : total.nanos() / fork.measured().size() < SHORTEST_TURN_NANOS;
            // Over less, the system's count of other programs' work is too coarse, and a cold fork queues behind its
            // own compilers.
            case DISTURBED ->
                (approach == null || total.nanos() >= SHORTEST_FOR_LOAD_NANOS) && takenShare(fork) > TAKEN_SHARE;
        };
    }

    /** Of its measured time, the share in which it stood ready while other programs had the CPU. */
    static double takenShare(Fork fork) {
        return (double) fork.counter(Fork.TAKEN_NANOS)
                / ((double) fork.total().nanos() * (double) fork.cell().workers());
    }

    /**
     * A machine that changes its own speed makes a fork look as if it sped up, and among many forks one nearly always does. A
     * warm-up that is really too short shows in more of them.
     */
    boolean standsFor(List<Fork> forks) {
        long affected = forks.stream().filter(this::appliesTo).count();
        return (this == SPEEDING_UP && forks.stream().noneMatch(Fork::warmupUnsettled))
                ? affected > 0 && 3 * affected >= forks.size()
                : affected > 0;
    }

    /** Noise only ever slows a turn, so the early turns are judged by their best. */
    private static boolean startedSlowly(List<Turn> turns) {
        int quarter = Math.max(2, turns.size() / 4);
        double[] times = turns.stream().mapToDouble(Turn::nanosPerHash).toArray();
        return turns.size() >= 4
                && StatUtils.min(times, 0, quarter)
                        > SPEED_UP_LIMIT * StatUtils.percentile(times, times.length - quarter, quarter, 50);
    }
}
