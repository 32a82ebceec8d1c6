package hashbench.turns;

import hashbench.result.Turn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides from a fork's turns so far whether it is warm. Times count only the fork's own turns. */
public final class WarmUp {
    public static final long SHORTEST_NANOS = 500_000_000;

    private static final long LONGEST_NANOS = 10_000_000_000L;

    /** Speed and compiler activity are compared between the last two stretches of this length. */
    private static final long WINDOW_NANOS = 200_000_000;

    private static final double SPEED_UP_LIMIT = 1.05;
    private static final double COMPILING_SHARE = 0.15;

    enum State {
        WARMING,
        WARM,
        /** Out of patience: measure, and flag the number. */
        UNSETTLED,
        /** Out of patience, and its check still finds a flaw: its time would not be that of the code that is meant. */
        FLAWED
    }

    private WarmUp() {}

    /** {@code fixedNanos} is the user's choice, or null for automatic. */
    static State state(List<Turn> turns, int processes, ForkCheck check, @Nullable Long fixedNanos) {
        long spent = Turn.sum(turns).nanos();
        if (fixedNanos != null) {
            return spent >= fixedNanos ? State.WARM : State.WARMING;
        }
        List<Turn> last = window(turns);
        List<Turn> before = window(turns.subList(0, turns.size() - last.size()));
        if (spent < SHORTEST_NANOS || before.isEmpty()) {
            return State.WARMING;
        }
        boolean flawed = check.flawIn(last).isPresent();
        if (!flawed && isSteady(before, last, processes)) {
            return State.WARM;
        }
        // A single operation can outlast our patience, so the turns are counted too.
        if (spent < LONGEST_NANOS || turns.size() < 4) {
            return State.WARMING;
        }
        return flawed ? State.FLAWED : State.UNSETTLED;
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

    /** The latest turns, by which a fork is judged. */
    static List<Turn> window(List<Turn> turns) {
        int start = turns.size();
        for (long nanos = 0; start > 0 && nanos < WINDOW_NANOS; ) {
            nanos += turns.get(--start).nanos();
        }
        return turns.subList(start, turns.size());
    }
}
