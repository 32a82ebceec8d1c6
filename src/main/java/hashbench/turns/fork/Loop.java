package hashbench.turns.fork;

import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.IterationResult;

/** How a fork fills a turn. */
public enum Loop {
    /** An order is a number of operations, which are timed as one shot. So their number can be exact, and checked. */
    COUNTED,
    /** An order is microseconds of JMH's own timed loop. Only for a benchmark that cannot tell where an iteration ends. */
    SLICED,
    /** Each turn is the next iteration of the warm-up or the measurement, just as JMH runs it. */
    WHOLE;

    /**
     * @param operations those that {@code nanos} stands for
     * @param allOperations also those that ran untimed, while other threads began or ended
     */
    record Timing(long nanos, long operations, long allOperations) {}

    void prepare(IterationParams iterations, long order) {
        if (this == COUNTED) {
            ForkInsides.setBatchSize(iterations, (int) order);
        } else if (this == SLICED) {
            ForkInsides.setTime(iterations, order);
        }
    }

    /** {@code windowNanos} runs from before the first thread woke to after the last one was done. */
    Timing timing(BenchmarkParams benchmark, IterationResult result, long windowNanos) {
        double score = result.getPrimaryResult().getScore();
        int threads = benchmark.getThreads();
        if (this == COUNTED) {
            int batch = result.getParams().getBatchSize();
            // JMH times each thread alone. That would miss the time a thread waits for a core, so several keep our
            // window.
            return new Timing(threads == 1 ? Math.round(score) : windowNanos, batch, batch);
        }
        double unit = (double) benchmark.getTimeUnit().toNanos(1);
        double nanosEach = benchmark.getMode() == Mode.Throughput ? unit / score : unit * score / threads;
        // JMH averages the threads' times for an operation. If they differ much, fewer such operations fill the turn.
        long operations = Math.max(
                1, Math.min(result.getMetadata().getMeasuredOps(), (long) Math.ceil((double) windowNanos / nanosEach)));
        return new Timing(
                Math.round(nanosEach * (double) operations),
                operations,
                Math.max(1, result.getMetadata().getAllOps()));
    }
}
