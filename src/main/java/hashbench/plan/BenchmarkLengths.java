package hashbench.plan;

import hashbench.plan.witness.Leeway;
import hashbench.result.JmhRow;
import hashbench.result.Schedule;
import hashbench.result.benchmark.Lengths;
import hashbench.result.benchmark.Phase;
import hashbench.result.benchmark.Reason;
import hashbench.turns.code.Declared;
import hashbench.usercode.Habits;
import java.util.List;
import java.util.Optional;

/** Decides what a whole fork of a benchmark does, and which shortcuts are ruled out beforehand. The user's options come first, then its annotations, and then our own choice. */
record BenchmarkLengths(Request request, Declared benchmark) {
    private static final long SECOND = 1_000_000_000;

    /** The warm-up's iterations are the shorter, so that a witness shows if their length matters. */
    private static final Phase OWN_WARM_UP = new Phase(6, SECOND / 2, 1);

    private static final Phase OWN_MEASUREMENT = new Phase(3, SECOND, 1);

    private Lengths usual() {
        return with(OWN_WARM_UP, OWN_MEASUREMENT);
    }

    /** For when our own choice proves too short. */
    private Lengths longer() {
        return with(Declared.JMH_DEFAULT, Declared.JMH_DEFAULT);
    }

    private Lengths with(Phase openWarmup, Phase openMeasurement) {
        return new Lengths(
                phase(benchmark.warmup(), openWarmup, benchmark.warmupBatch(), OptionTable.WARMUP.get(request), SECOND),
                phase(
                        benchmark.measurement(),
                        openMeasurement,
                        benchmark.measurementBatch(),
                        OptionTable.TIME.find(request),
                        SECOND / 5),
                benchmark.warmup().orElse(null),
                benchmark.measurement().orElse(null));
    }

    /** As with JMH's -w and -r, a time is that of each iteration, and a single shot has none. */
    private Phase phase(Optional<Phase> declared, Phase open, int batch, Optional<Long> asked, long quickNanos) {
        Phase own = declared.orElse(new Phase(1, quickNanos, batch));
        if (asked.equals(Optional.of(0L))) {
            return own.as(0, own.nanos());
        }
        if (benchmark.isSingleShot()) {
            return own;
        }
        if (asked.isPresent()) {
            return own.as(Math.max(1, own.iterations()), asked.get());
        }
        if (OptionTable.QUICK.isIn(request)) {
            return own.totalNanos() > quickNanos ? own.as(own.iterations(), quickNanos / own.iterations()) : own;
        }
        return declared.orElse(own.as(open.iterations(), open.nanos()));
    }

    Leeway leeway(Habits habits, int threads, List<String> flags) {
        return new Leeway(
                usual(),
                longer(),
                solitude(usual(), habits, flags),
                wholeIterations(habits, threads),
                OptionTable.WARMUP.get(request).isPresent(),
                OptionTable.TIME.isIn(request));
    }

    /** A fork that waits goes on compiling, which code that is meant to be cold would notice. */
    private Optional<Reason> solitude(Lengths lengths, Habits habits, List<String> flags) {
        if (lengths.warmup().totalNanos() == 0) {
            return Optional.of(
                    lengths.warmup().iterations() > 0 && benchmark.isSingleShot() ? Reason.SINGLE_SHOTS : Reason.COLD);
        }
        if (flags.stream().anyMatch(flag -> flag.matches("-Djmh\\.executor=(?!PLATFORM).*"))) {
            return Optional.of(Reason.EXECUTOR);
        }
        if (habits.reachesOutside()) {
            return Optional.of(Reason.OUTSIDE);
        }
        // A witness is as good as the one fork that it would vouch for.
        return OptionTable.SCHEDULE.get(request) != Schedule.TURNS
                        || OptionTable.FORKS.find(request).equals(Optional.of(1L))
                ? Optional.of(Reason.ASKED)
                : Optional.empty();
    }

    /** How often JMH samples depends on an iteration's length, and it counts batches only when an iteration ends. */
    private Optional<Reason> wholeIterations(Habits habits, int threads) {
        if (threads > 1) {
            return Optional.of(Reason.THREADS);
        }
        return habits.seesIterations()
                        || benchmark.isSingleShot()
                        || benchmark.mode().equals(JmhRow.SAMPLED)
                        || benchmark.measurementBatch() > 1
                ? Optional.of(Reason.SEES_ITERATIONS)
                : Optional.empty();
    }
}
