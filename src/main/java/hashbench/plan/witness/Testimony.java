package hashbench.plan.witness;

import hashbench.result.Fork;
import hashbench.result.Metric;
import hashbench.result.Turn;
import hashbench.result.benchmark.Lengths;
import hashbench.result.benchmark.Reason;
import hashbench.result.benchmark.Scores;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** What one witness shows of its benchmark. */
record Testimony(Fork fork, Lengths lengths) {
    /** A timer that ticks now and then takes less. */
    private static final long HARMLESS_PERMILLE = 20;

    private static final long MOSTLY_GROWN_PERMILLE = 100;

    /** Of the measured time. */
    private static final double HARMLESS_LONG_CALLS = 0.025;

    private static final double HARMLESS_CHANGE = 1.1;
    private static final double SETTLED_WITHIN = 1.05;
    private static final double COMPILING_SHARE = 0.15;

    /** A benchmark that needs more of its warm-up than both of these gets all of it. */
    private static final long SOON_NANOS = 2_000_000_000;

    private static final double SOON_SHARE = 0.2;

    /**
     * Something that a short fork would miss.
     *
     * @param factor the true time over what a short fork might find
     */
    record Objection(Reason reason, double factor) {
        double size() {
            return Stretches.apart(factor, 1);
        }

        /** Noise would seldom do the same twice. */
        boolean repeats(Objection earlier) {
            return reason == earlier.reason && (factor > 1) == (earlier.factor > 1);
        }
    }

    /** Why it must run alone, if it must. */
    Optional<Reason> solitude() {
        if (fork.counter(Fork.WRITTEN_BYTES) > 0 || fork.counter(Fork.HANDLES) > 0) {
            return Optional.of(Reason.OUTSIDE);
        }
        return fork.counter(Fork.OTHER_THREADS_PERMILLE) > HARMLESS_PERMILLE || fork.counter(Fork.STARTING_TURNS) > 0
                ? Optional.of(Reason.OTHER_THREADS)
                : Optional.empty();
    }

    Optional<Objection> objection() {
        return rareCalls().or(this::change).or(this::lateSettling);
    }

    /** Long calls that come in every stretch or two are in a short fork's mean as well. */
    private Optional<Objection> rareCalls() {
        double total = (double) lengths.measurement().totalNanos();
        double share = (double) fork.counter(Fork.LONG_CALL_NANOS) / total;
        return share > HARMLESS_LONG_CALLS && (double) fork.counter(Fork.LONG_CALLS) < total / Stretches.NANOS
                ? Optional.of(new Objection(Reason.RARE_CALLS, 1 / Math.max(0.01, 1 - share)))
                : Optional.empty();
    }

    /** From the start of the measurement to its end, or in a part of it that is large enough to move the mean. */
    private Optional<Objection> change() {
        Stretches measured = Stretches.measuredIn(fork);
        // The late warm-up has usually seen the machine's other speeds too, and a real change leaves all that behind.
        Stretches earlier =
                Stretches.of(fork.warmup(), lengths.warmup()).lastHalf().and(measured.firstThird());
        return Stream.of(measured.lastThird().clearlyOver(earlier), nanosOf(fork) / measured.percentile(50))
                .map(factor -> new Objection(Reason.CHANGES_SPEED, factor))
                .filter(found -> found.size() > HARMLESS_CHANGE)
                .max(Comparator.comparingDouble(Objection::size));
    }

    private Optional<Objection> lateSettling() {
        Stretches warmup = Stretches.of(fork.warmup(), lengths.warmup());
        return settledAfter().isPresent()
                ? Optional.empty()
                : Optional.of(new Objection(
                        Reason.SETTLES_LATE,
                        Stretches.measuredIn(fork).percentile(50)
                                / warmup.firstThird().percentile(50)));
    }

    /** By what factor the measurement differs from the end of the warm-up. */
    double changeAfterWarmUp() {
        return Stretches.apart(
                1, Stretches.of(fork.warmup(), lengths.warmup()).lastThird().clearlyOver(Stretches.measuredIn(fork)));
    }

    /**
     * Whether its heap had all but reached its size by the measurement. Until then it grows in bursts, and code that allocates is
     * several times slower in each, because the system must supply every page.
     */
    boolean hasStoppedGrowing() {
        return fork.counters().getOrDefault(Fork.GROWING_PERMILLE, Long.MAX_VALUE) < MOSTLY_GROWN_PERMILLE;
    }

    /** When the warm-up first ran as fast as the measurement, with the compiler at rest. Empty if that was not soon. */
    Optional<Long> settledAfter() {
        Stretches measured = Stretches.measuredIn(fork);
        double low = measured.percentile(25) / SETTLED_WITHIN;
        double high = measured.percentile(75) * SETTLED_WITHIN;
        double timed = (double) Turn.sum(fork.warmup()).nanos();
        double total = (double) lengths.warmup().totalNanos();
        double share = 0;
        for (Turn stretch : Stretches.of(fork.warmup(), lengths.warmup()).all()) {
            share += (double) stretch.nanos() / timed;
            if (stretch.nanosPerHash() >= low
                    && stretch.nanosPerHash() <= high
                    && (double) stretch.jitMillis() * 1e6 <= COMPILING_SHARE * (double) stretch.nanos()) {
                return Optional.of((long) (share * total))
                        .filter(nanos -> nanos <= Math.max(SOON_NANOS, (long) (SOON_SHARE * total)));
            }
        }
        return Optional.empty();
    }

    /** Its score as its turns count: the time between two operations, of whichever threads. */
    static double nanosOf(Fork fork) {
        Scores scores = Objects.requireNonNull(fork.scores());
        return Metric.nanosOf(scores) / scores.threads();
    }
}
