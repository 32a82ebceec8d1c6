package hashbench.turns.fork;

/**
 * What a fork observed in one turn.
 *
 * @param operations those that {@code nanos} stands for
 * @param allOperations those that {@code allocatedBytes} stands for
 * @param startedThreads whether the benchmark started any
 * @param worksOutOfTurn whether threads of its own have kept working while it waited
 */
public record Reading(
        long nanos,
        long operations,
        long allOperations,
        long allocatedBytes,
        long cpuNanos,
        long jitMillis,
        boolean startedThreads,
        boolean worksOutOfTurn) {
    public static final Reading NONE = new Reading(0, 0, 0, 0, 0, 0, false, false);

    /** For processes that took a turn together. */
    public Reading plus(Reading other) {
        return new Reading(
                nanos + other.nanos,
                operations + other.operations,
                allOperations + other.allOperations,
                allocatedBytes + other.allocatedBytes,
                cpuNanos + other.cpuNanos,
                jitMillis + other.jitMillis,
                startedThreads || other.startedThreads,
                worksOutOfTurn || other.worksOutOfTurn);
    }

    /**
     * The garbage of its operations alone. Every turn also has some from JMH and from fixtures, which a much shorter turn shows.
     * Without one, that stays in.
     */
    public long garbageBeyond(Reading shorter) {
        Reading base = allOperations >= 2 * shorter.allOperations ? shorter : NONE;
        double perOperation = (double) (allocatedBytes - base.allocatedBytes)
                / (double) Math.max(1, allOperations - base.allOperations);
        return Math.max(0, Math.round(perOperation * (double) operations));
    }
}
