package hashbench.result;

import java.util.List;

/**
 * One JMH iteration: a stretch in which only this cell ran. Counts cover all its threads and processes.
 *
 * @param nanos from the first hash's start to the last one's end
 * @param allocatedBytes by the hashing threads, beyond what a turn without hashes allocates
 * @param cpuNanos used by the whole JVM; the clock is coarse, so only sums over many turns mean anything
 * @param jitMillis spent on compilations that ended since the turn before
 */
public record Turn(long hashes, long nanos, long allocatedBytes, long cpuNanos, long jitMillis) {
    public static final Turn NONE = new Turn(0, 0, 0, 0, 0);

    /** JMH's own allocation varies by up to this much between turns, so less than this in a turn is "about 0". */
    public static final long ALLOCATION_NOISE_BYTES = 1024;

    public static Turn sum(List<Turn> turns) {
        return turns.stream().reduce(NONE, Turn::plus);
    }

    public Turn plus(Turn other) {
        return new Turn(
                hashes + other.hashes,
                nanos + other.nanos,
                allocatedBytes + other.allocatedBytes,
                cpuNanos + other.cpuNanos,
                jitMillis + other.jitMillis);
    }

    /** Wall-clock time per hash, all threads together. */
    public double nanosPerHash() {
        return (double) nanos / hashes;
    }
}
