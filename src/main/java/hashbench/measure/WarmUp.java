package hashbench.measure;

import hashbench.digest.Workload;
import hashbench.result.Turn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides from a fork's turns so far whether it is warm. Times count only the fork's own turns. */
final class WarmUp {
    static final long SHORTEST_NANOS = 500_000_000;

    private static final long LONGEST_NANOS = 10_000_000_000L;

    /** Speed and compiler activity are compared between the last two stretches of this length. */
    private static final long WINDOW_NANOS = 200_000_000;

    private static final double SPEED_UP_LIMIT = 1.05;
    private static final double COMPILING_SHARE = 0.15;

    /** Opening or searching a file allocates a few hundred bytes. Vectors that are not compiled allocate many kilobytes. */
    private static final long FILE_GARBAGE_BYTES = 1024;

    enum State {
        WARMING,
        WARM,
        /** Out of patience: measure, and flag the number. */
        UNSETTLED,
        /** Out of patience, and the Vector API is still being emulated: its time would say nothing about SIMD. */
        NO_SIMD
    }

    private WarmUp() {}

    /** {@code fixedNanos} is the user's choice, or null for automatic. */
    static State state(Cell cell, List<Turn> turns, @Nullable Long fixedNanos) {
        long spent = Turn.sum(turns).nanos();
        if (fixedNanos != null) {
            return spent >= fixedNanos ? State.WARM : State.WARMING;
        }
        List<Turn> last = window(turns);
        List<Turn> before = window(turns.subList(0, turns.size() - last.size()));
        if (spent < SHORTEST_NANOS || before.isEmpty()) {
            return State.WARMING;
        }
        boolean emulated = emulatesVectors(cell, last);
        if (!emulated && isSteady(before, last, cell.processes())) {
            return State.WARM;
        }
        // A single hash of a huge message can outlast our patience, so the turns are counted too.
        if (spent < LONGEST_NANOS || turns.size() < 4) {
            return State.WARMING;
        }
        return emulated ? State.NO_SIMD : State.UNSETTLED;
    }

    /** Cold vector code is evenly slow and then jumps, so its speed alone would pass for steady. */
    static boolean emulatesVectors(Cell cell, List<Turn> turns) {
        Turn total = Turn.sum(turns);
        long innocent = Turn.ALLOCATION_NOISE_BYTES * turns.size() * cell.workers()
                + (cell.workload() == Workload.FILE || cell.workload().usesVault()
                        ? FILE_GARBAGE_BYTES * total.hashes()
                        : 0);
        // A trap is there to show its fault, and is not refused for it.
        return cell.provider().usesVectorApi() && cell.trap().isEmpty() && total.allocatedBytes() > innocent;
    }

    /** Noise only ever slows a turn, so each window is judged by its best. */
    private static boolean isSteady(List<Turn> before, List<Turn> last, int processes) {
        Turn total = Turn.sum(last);
        return best(before) <= SPEED_UP_LIMIT * best(last)
                && (double) total.jitMillis() * 1e6 <= COMPILING_SHARE * (double) total.nanos() * processes;
    }

    private static double best(List<Turn> turns) {
        return turns.stream().mapToDouble(Turn::nanosPerHash).min().orElseThrow();
    }

    private static List<Turn> window(List<Turn> turns) {
        int start = turns.size();
        for (long nanos = 0; start > 0 && nanos < WINDOW_NANOS; ) {
            nanos += turns.get(--start).nanos();
        }
        return turns.subList(start, turns.size());
    }
}
