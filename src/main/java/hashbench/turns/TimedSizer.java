package hashbench.turns;

import hashbench.result.Turn;
import hashbench.result.benchmark.Approach;
import hashbench.result.benchmark.Phase;
import hashbench.turns.fork.Reading;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Takes a user's benchmark through the iterations of its warm-up and its measurement. As in JMH, an iteration ends by the clock, with
 * all that is not timed, and only between two calls. An order is microseconds.
 */
final class TimedSizer implements TurnSizer {

    /** What JMH needs to start and to end a slice is no part of an iteration. */
    private static final long HAND_OVER_NANOS = 1_000_000;

    /** For a benchmark to end once JMH has interrupted it. */
    private static final Duration GRACE = Duration.ofSeconds(5);

    private final Load load;
    private final boolean sliced;
    private final Stage warmup;
    private final Stage measurement;
    private long windowNanos;
    private int readings;

    TimedSizer(Load load, Approach approach) {
        this.load = load;
        this.sliced = approach.sliced();
        this.warmup = new Stage(approach.warmup());
        this.measurement = new Stage(approach.measurement());
    }

    /** One of the two phases, as far as it has come. */
    private final class Stage {
        private final Phase phase;
        private final List<Turn> iterations = new ArrayList<>();
        private final List<Long> spent = new ArrayList<>();
        private Turn open = Turn.NONE;
        private long openNanos;

        Stage(Phase phase) {
            this.phase = phase;
        }

        long turnNanos() {
            return sliced
                    ? phase.nanos() / Math.max(1, (phase.nanos() + Approach.SLICE_NANOS - 1) / Approach.SLICE_NANOS)
                    : phase.nanos();
        }

        void add(Turn turn) {
            // The first window also holds the set-up of the trial.
            long nanos =
                    Math.max(Math.max(turnNanos(), turn.nanos()), readings > 1 ? windowNanos - HAND_OVER_NANOS : 0);
            spent.add(nanos);
            open = open.plus(turn);
            openNanos += nanos;
            if (openNanos >= phase.nanos() - turnNanos() / 2) {
                iterations.add(open);
                open = Turn.NONE;
                openNanos = 0;
            }
        }

        /** After so many more nanoseconds. */
        double progress(long more) {
            double ofOpen = phase.nanos() == 0
                    ? Math.signum((float) more)
                    : (double) (openNanos + more) / (double) phase.nanos();
            return (iterations.size() + Math.min(1, ofOpen)) / phase.iterations();
        }

        boolean isOver() {
            return iterations.size() >= phase.iterations();
        }
    }

    boolean isWarm() {
        return warmup.isOver();
    }

    /** As JMH would have had them, with each one's slices as one. */
    List<Turn> measuredIterations() {
        return measurement.iterations;
    }

    /** How long each measured turn took by the clock. */
    List<Long> measuredSpans() {
        return measurement.spent;
    }

    @Override
    public int warmUpOrder() {
        return orderOf(warmup);
    }

    @Override
    public int measuredOrder() {
        return orderOf(measurement);
    }

    private static int orderOf(Stage stage) {
        return (int) Math.min(Integer.MAX_VALUE, stage.turnNanos() / 1000);
    }

    @Override
    public void read(Reading reading) {
        readings++;
        windowNanos = reading.windowNanos();
    }

    @Override
    public void warmedUp(Turn turn) {
        warmup.add(turn);
    }

    @Override
    public void measured(Turn turn) {
        measurement.add(turn);
    }

    @Override
    public double progress() {
        return measurement.progress(0);
    }

    @Override
    public double progressAfterNextTurn() {
        return measurement.progress(Math.max(1, measurement.turnNanos()));
    }

    /** The first iteration also sets the trial up, and a whole last one tears it down. */
    @Override
    public Duration limit(int order) {
        Duration usual = GRACE.plusNanos(load.coldNanosPerUnit())
                .plusNanos(order * 1000L)
                .plusNanos(readings > 1 ? windowNanos * SLOWDOWN_ALLOWED : 0);
        boolean withTrial = readings == 0 || (!sliced && isWarm() && progressAfterNextTurn() >= 1);
        return withTrial ? usual.plus(ForkProcess.START_LIMIT) : usual;
    }
}
