package hashbench.measure.plan;

import hashbench.measure.Request;
import hashbench.measure.code.Habits;
import hashbench.result.JmhRow;
import hashbench.result.Schedule;
import hashbench.result.benchmark.Approach;
import hashbench.result.benchmark.Lengths;
import hashbench.result.benchmark.Manner;
import hashbench.result.benchmark.Reason;
import hashbench.turns.Declared;
import java.util.List;
import java.util.Optional;

/**
 * What is known, before a benchmark has run, of the ways in which it may be measured.
 *
 * @param usual what a whole fork does
 * @param longer the same if what we chose proves too short; equal to it if we chose nothing
 * @param solitude why its forks must run alone, whatever a witness would show
 * @param wholeIterations why its iterations cannot be cut into slices
 * @param askedWarmup whether the user said how long to warm up, so that no fork may do less
 * @param askedTime the same for the measurement
 */
public record Leeway(
        Lengths usual,
        Lengths longer,
        Optional<Reason> solitude,
        Optional<Reason> wholeIterations,
        boolean askedWarmup,
        boolean askedTime) {
    static Leeway of(Request request, Declared benchmark, Habits habits, int threads, List<String> flags) {
        BenchmarkLengths lengths = new BenchmarkLengths(request, benchmark);
        return new Leeway(
                lengths.usual(),
                lengths.longer(),
                solitude(request, benchmark, lengths.usual(), habits, flags),
                wholeIterations(benchmark, habits, threads),
                OptionTable.WARMUP.get(request).isPresent(),
                OptionTable.TIME.isIn(request));
    }

    /** A fork that waits goes on compiling, which code that is meant to be cold would notice. */
    private static Optional<Reason> solitude(
            Request request, Declared benchmark, Lengths lengths, Habits habits, List<String> flags) {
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
    private static Optional<Reason> wholeIterations(Declared benchmark, Habits habits, int threads) {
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

    public Approach whole(Manner manner, Reason reason, Lengths lengths) {
        return Approach.ofWhole(manner, reason, lengths, manner != Manner.ALONE && wholeIterations.isEmpty());
    }
}
