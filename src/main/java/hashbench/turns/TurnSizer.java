package hashbench.turns;

import hashbench.result.Settings;
import hashbench.result.Turn;
import java.time.Duration;

/** Cuts a fork's work into turns of about equal time, from the speed of the turn before. */
final class TurnSizer {
    /** Short enough that rivals see the same drift; long enough that a turn's cold caches do not count. */
    static final long TURN_NANOS = 5_000_000;

    /** Waking several threads or processes takes a fraction of a millisecond, and that is inside their time. */
    private static final long PARALLEL_TURN_NANOS = 100_000_000;

    /** Long measurements get longer turns, to keep the result file small. */
    private static final int MAX_TURNS = 500;

    /** An operation that ran alone was timed with the timer's whole cost, so turns grow in steps. */
    private static final int MAX_GROWTH = 100;

    private static final Duration GRACE = Duration.ofSeconds(15);
    private static final int SLOWDOWN_ALLOWED = 20;

    private final Load load;
    private final long timeNanos;
    private final boolean stretched;
    private Turn latest = Turn.NONE;
    private Turn measured = Turn.NONE;
    private boolean inStep;

    TurnSizer(Load load, Settings settings) {
        this.load = load;
        this.stretched = settings.stretched();
        this.timeNanos = settings.timeNanos() == null ? 0 : settings.timeNanos();
    }

    void warmedUp(Turn turn) {
        latest = turn;
    }

    void measured(Turn turn) {
        measured = measured.plus(turn);
        // Ranks wait for the slowest, so their turns should be even. A mean is a better guess than one noisy turn.
        latest = inStep ? measured : turn;
    }

    /** From now on, other ranks take each turn too. */
    void keepStep() {
        inStep = true;
    }

    /** How many operations each thread does in the next warm-up turn. */
    int warmUpOperations() {
        return operationsIn(usualTurnNanos());
    }

    /** How many operations each thread does in the next measured turn. With a loop count, they add up to exactly it. */
    int measuredOperations() {
        if (load.loops().isEmpty()) {
            return operationsIn(
                    Math.min((double) timeNanos, Math.max(usualTurnNanos(), (double) timeNanos / MAX_TURNS)));
        }
        long left = (totalUnits() - measured.hashes()) / load.unitsPerOperation();
        int most = operationsIn(Math.max(usualTurnNanos(), expectedNanos() / MAX_TURNS));
        // Even shares, so that the last turn is not a sliver.
        long turnsLeft = (left + most - 1) / most;
        return (int) (left / turnsLeft);
    }

    /** The share of the measurement that is done; 1 or more when all is. */
    double progress() {
        return progressAt((double) measured.hashes(), (double) measured.nanos());
    }

    /** About what {@link #progress} will be after the next turn. */
    double progressAfterNextTurn() {
        double units = (double) measuredOperations() * (double) load.unitsPerOperation();
        return progressAt(
                (double) measured.hashes() + units, (double) measured.nanos() + Math.max(1, units * nanosPerUnit()));
    }

    private double progressAt(double units, double nanos) {
        if (load.loops().isPresent()) {
            return units / (double) totalUnits();
        }
        double ofTime = nanos / (double) timeNanos;
        double ofStretch = Math.max(
                units / (double) load.unitsPerOperation() / Settings.STRETCH_OPERATIONS,
                nanos / (double) Settings.LONGEST_STRETCH_NANOS);
        return stretched ? Math.min(ofTime, ofStretch) : ofTime;
    }

    /** After this long, a turn of that many operations has hung. */
    Duration limit(int operations) {
        double units = (double) operations * (double) load.unitsPerOperation();
        double nanos = latest.hashes() == 0
                ? units * (double) load.coldNanosPerUnit()
                : units * nanosPerUnit() * SLOWDOWN_ALLOWED;
        return GRACE.plusNanos((long) nanos);
    }

    private int operationsIn(double nanos) {
        if (latest.hashes() == 0) {
            return 1;
        }
        long fitting = Math.round(nanos / nanosPerUnit() / (double) load.unitsPerOperation());
        long allowed = Math.min(Integer.MAX_VALUE, latest.hashes() / load.unitsPerOperation() * MAX_GROWTH);
        return (int) Math.max(1, Math.min(fitting, allowed));
    }

    private double usualTurnNanos() {
        return inStep || load.threads() * load.processes() > 1 ? PARALLEL_TURN_NANOS : TURN_NANOS;
    }

    private double nanosPerUnit() {
        return latest.hashes() == 0 ? 0 : latest.nanosPerHash();
    }

    private double expectedNanos() {
        return (double) totalUnits() * nanosPerUnit();
    }

    private long totalUnits() {
        return load.loops().orElseThrow() * load.processes();
    }
}
