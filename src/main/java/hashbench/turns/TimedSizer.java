package hashbench.turns;

import hashbench.result.Settings;
import hashbench.result.Turn;
import java.time.Duration;
import java.util.Objects;
import java.util.OptionalLong;

/**
 * Orders microseconds, for a benchmark that counts its own operations. Its fixtures are not timed, and may take far longer than
 * what is, so the pace goes by the clock too.
 */
final class TimedSizer implements TurnSizer {
    /** Longer than a counted turn, because a second thread wakes to end it. */
    private static final long TURN_NANOS = 10_000_000;

    private static final long NANOS_PER_ORDER = 1000;

    private final Load load;
    private final Settings settings;
    private final long timeNanos;

    /** The least that any turn has taken beyond its loop: mostly the fixtures of an iteration. */
    private OptionalLong fixtureNanos = OptionalLong.empty();

    private long latestNanos;
    private long spentNanos;
    private long operations;

    TimedSizer(Load load, Settings settings) {
        this.load = load;
        this.settings = settings;
        this.timeNanos = Objects.requireNonNull(settings.timeNanos());
    }

    @Override
    public int warmUpOrder() {
        return measuredOrder();
    }

    @Override
    public int measuredOrder() {
        return (int) Math.min(Integer.MAX_VALUE, turnNanos() / NANOS_PER_ORDER);
    }

    /** No shorter than its fixtures, so that those at most double the time that a fork takes. */
    private long turnNanos() {
        long usual = Math.max(load.threads() > 1 ? PARALLEL_TURN_NANOS : TURN_NANOS, timeNanos / MAX_TURNS);
        return Math.max(NANOS_PER_ORDER, Math.min(timeNanos, Math.max(usual, fixtureNanos.orElse(0))));
    }

    @Override
    public void lasted(long nanos) {
        latestNanos = nanos;
    }

    @Override
    public Turn warmedUp(Turn turn) {
        return new Turn(turn.hashes(), loopNanos(turn), turn.allocatedBytes(), turn.cpuNanos(), turn.jitMillis());
    }

    @Override
    public void measured(Turn turn) {
        spentNanos += Math.max(loopNanos(turn), latestNanos / 2);
        operations += turn.hashes();
    }

    /** A loop runs for as long as it was told, even if only a little of that is timed. */
    private long loopNanos(Turn turn) {
        long loop = Math.max(turnNanos(), turn.nanos());
        fixtureNanos = OptionalLong.of(Math.min(fixtureNanos.orElse(Long.MAX_VALUE), latestNanos - loop));
        return loop;
    }

    @Override
    public double progress() {
        return progressAt(spentNanos);
    }

    @Override
    public double progressAfterNextTurn() {
        return progressAt(spentNanos + turnNanos());
    }

    private double progressAt(long nanos) {
        return TurnSizer.progressAt(settings, (double) operations / load.threads(), (double) nanos);
    }

    @Override
    public Duration limit(int order) {
        return Duration.ofNanos(load.coldNanosPerUnit() + order * NANOS_PER_ORDER + latestNanos * SLOWDOWN_ALLOWED);
    }
}
