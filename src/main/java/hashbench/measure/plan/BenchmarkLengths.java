package hashbench.measure.plan;

import hashbench.measure.Request;
import hashbench.result.benchmark.Lengths;
import hashbench.result.benchmark.Phase;
import hashbench.turns.Declared;
import java.util.Optional;

/** Decides what a whole fork of a benchmark does. The user's options come first, then its annotations, and then our own choice. */
record BenchmarkLengths(Request request, Declared benchmark) {
    private static final long SECOND = 1_000_000_000;

    /** The warm-up's iterations are the shorter, so that a witness shows if their length matters. */
    private static final Phase OWN_WARM_UP = new Phase(6, SECOND / 2, 1);

    private static final Phase OWN_MEASUREMENT = new Phase(3, SECOND, 1);

    Lengths usual() {
        return with(OWN_WARM_UP, OWN_MEASUREMENT);
    }

    /** For when our own choice proves too short. */
    Lengths longer() {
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
}
