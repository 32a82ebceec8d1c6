package hashbench.turns;

import hashbench.result.Turn;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Decides from a hashing fork's turns so far whether it is warm. Times count only the fork's own turns. */
public final class WarmUp {
    /** Enough where the system shows that the compilers have finished. */
    public static final long SHORTEST_NANOS = 150_000_000;

    /** So many turns have called a slow operation often enough for its outer methods to be compiled. */
    private static final int FEWEST_TURNS = 12;

    /** A compilation is counted only when it ends, and until then the speed looks steady. This outlasts most. */
    static final long SAFE_NANOS = 500_000_000;

    private static final long LONGEST_NANOS = 10_000_000_000L;

    /** Speed and compiler activity are compared between the last two stretches of this share of the least warm-up. */
    private static final double WINDOW_SHARE = 0.4;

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
    static State state(
            List<Turn> turns,
            int processes,
            ForkCheck check,
            @Nullable Long fixedNanos,
            BooleanSupplier compilersAreIdle) {
        long spent = Turn.sum(turns).nanos();
        if (fixedNanos != null) {
            return spent >= fixedNanos ? State.WARM : State.WARMING;
        }
        boolean early = turns.size() >= FEWEST_TURNS
                && isSteady(turns, SHORTEST_NANOS, processes, check)
                && compilersAreIdle.getAsBoolean();
        if (early || isSteady(turns, SAFE_NANOS, processes, check)) {
            return State.WARM;
        }
        // A single operation can outlast our patience, so the turns are counted too.
        if (spent < LONGEST_NANOS || turns.size() < 4) {
            return State.WARMING;
        }
        return flawIn(turns, check).isPresent() ? State.FLAWED : State.UNSETTLED;
    }

    /** In the latest turns. */
    static Optional<String> flawIn(List<Turn> turns, ForkCheck check) {
        return check.flawIn(window(turns, SAFE_NANOS));
    }

    /** Noise only ever slows a turn, so each window is judged by its best. */
    private static boolean isSteady(List<Turn> turns, long leastNanos, int processes, ForkCheck check) {
        List<Turn> last = window(turns, leastNanos);
        List<Turn> before = window(turns.subList(0, turns.size() - last.size()), leastNanos);
        Turn total = Turn.sum(last);
        return Turn.sum(turns).nanos() >= leastNanos
                && !before.isEmpty()
                && check.flawIn(last).isEmpty()
                && best(before) <= SPEED_UP_LIMIT * best(last)
                && (double) total.jitMillis() * 1e6 <= COMPILING_SHARE * (double) total.nanos() * processes;
    }

    private static double best(List<Turn> turns) {
        return turns.stream().mapToDouble(Turn::nanosPerHash).min().orElseThrow();
    }

    private static List<Turn> window(List<Turn> turns, long leastNanos) {
        int start = turns.size();
        for (long nanos = 0; start > 0 && (double) nanos < WINDOW_SHARE * (double) leastNanos; ) {
            nanos += turns.get(--start).nanos();
        }
        return turns.subList(start, turns.size());
    }
}
