package hashbench.turns.fork;

/**
 * What a fork observed in one turn.
 *
 * @param windowNanos the whole iteration, with all that was not timed
 * @param operations those that {@code nanos} stands for
 * @param allOperations those that {@code allocatedBytes} stands for
 * @param otherThreadsNanos the CPU time of threads that JMH did not start
 * @param startedThreads whether the benchmark started any
 */
public record Reading(
        long nanos,
        long windowNanos,
        long operations,
        long allOperations,
        long allocatedBytes,
        long cpuNanos,
        long otherThreadsNanos,
        long jitMillis,
        boolean startedThreads) {
    public static final Reading NONE = new Reading(0, 0, 0, 0, 0, 0, 0, 0, false);

    /** For processes that took a turn together. */
    public Reading plus(Reading other) {
        return new Reading(
                nanos + other.nanos,
                windowNanos + other.windowNanos,
                operations + other.operations,
                allOperations + other.allOperations,
                allocatedBytes + other.allocatedBytes,
                cpuNanos + other.cpuNanos,
                otherThreadsNanos + other.otherThreadsNanos,
                jitMillis + other.jitMillis,
                startedThreads || other.startedThreads);
    }

    /**
     * The garbage of its operations alone. Every turn also has some from JMH, which a much shorter turn shows.
     * Without one, that stays in.
     */
    public long garbageBeyond(Reading shorter) {
        Reading base = allOperations >= 2 * shorter.allOperations ? shorter : NONE;
        double perOperation = (double) (allocatedBytes - base.allocatedBytes)
                / (double) Math.max(1, allOperations - base.allOperations);
        return Math.max(0, Math.round(perOperation * (double) operations));
    }
}
