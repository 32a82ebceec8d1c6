package hashbench.turns;

import hashbench.result.Settings;
import hashbench.result.Turn;
import java.time.Duration;

/** Orders so many operations for each thread that turns take about equal time, going by the turn before. */
final class CountedSizer implements TurnSizer {
    /** Short enough that rivals see the same drift; long enough that a turn's cold caches do not count. */
    static final long TURN_NANOS = 5_000_000;

    /** Waking several threads or processes takes a fraction of a millisecond, and that is inside their time. */
    static final long PARALLEL_TURN_NANOS = 100_000_000;

    /** An operation that ran alone was timed with the timer's whole cost, so turns grow in steps. */
    private static final int MAX_GROWTH = 100;

    private static final Duration GRACE = Duration.ofSeconds(15);

    private final Load load;
    private final long timeNanos;
    private final Settings settings;
    private Turn latest = Turn.NONE;
    private Turn measured = Turn.NONE;
    private boolean inStep;

    CountedSizer(Load load, Settings settings) {
        this.load = load;
        this.settings = settings;
        this.timeNanos = settings.timeNanos() == null ? 0 : settings.timeNanos();
    }

    @Override
    public void warmedUp(Turn turn) {
        latest = turn;
    }

    @Override
    public void measured(Turn turn) {
        measured = measured.plus(turn);
        // Ranks wait for the slowest, so their turns should be even. A mean is a better guess than one noisy turn.
        latest = inStep ? measured : turn;
    }

    @Override
    public void keepStep() {
        inStep = true;
    }

    @Override
    public int warmUpOrder() {
        return operationsIn(usualTurnNanos());
    }

    /** With a loop count, the orders add up to exactly it. */
    @Override
    public int measuredOrder() {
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

    @Override
    public double progress() {
        return progressAt((double) measured.hashes(), (double) measured.nanos());
    }

    @Override
    public double progressAfterNextTurn() {
        double units = (double) measuredOrder() * (double) load.unitsPerOperation();
        return progressAt(
                (double) measured.hashes() + units, (double) measured.nanos() + Math.max(1, units * nanosPerUnit()));
    }

    private double progressAt(double units, double nanos) {
        if (load.loops().isPresent()) {
            return units / (double) totalUnits();
        }
        double ofTime = nanos / (double) timeNanos;
        double operations = units / (double) load.unitsPerOperation();
        double ofStretch =
                Math.max(operations / Settings.STRETCH_OPERATIONS, nanos / (double) Settings.LONGEST_STRETCH_NANOS);
        return settings.stretched() ? Math.min(ofTime, ofStretch) : ofTime;
    }

    @Override
    public Duration limit(int operations) {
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
