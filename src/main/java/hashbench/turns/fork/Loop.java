package hashbench.turns.fork;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** How a fork fills a turn. */
public enum Loop {
    /** An order is a number of operations, which are timed as one shot. So their number can be exact, and checked. */
    COUNTED,

    /** An order is microseconds of JMH's own timed loop, which suits operations of a nanosecond too. */
    TIMED,

    /** Each turn is one shot of the batch that the benchmark declares, whatever the order. Its state may last for no more. */
    SHOTS;

    /**
     * @param operations those that {@code nanos} stands for
     * @param allOperations also those that ran untimed, while other threads began or ended
     */
    record Timing(long nanos, long operations, long allOperations) {}

    void configure(ChainedOptionsBuilder options) {
        if (this == TIMED) {
            options.mode(Mode.AverageTime).measurementBatchSize(1).measurementTime(TimeValue.microseconds(0));
        } else {
            // Only newer versions of JMH divide a shot's time by its operations. With one, all give the whole time.
            options.mode(Mode.SingleShotTime).operationsPerInvocation(1);
        }
    }

    void prepare(IterationParams iterations, long order) {
        if (this == COUNTED) {
            ForkInsides.setBatchSize(iterations, (int) order);
        } else if (this == TIMED) {
            ForkInsides.setTime(iterations, order);
        }
    }

    /** {@code windowNanos} runs from before the first thread woke to after the last one was done. */
    Timing timing(IterationParams iterations, IterationResult result, int threads, long windowNanos) {
        double score = result.getPrimaryResult().getScore();
        int batch = iterations.getBatchSize();
        if (this == COUNTED) {
            // JMH times each thread alone. That would miss the time a thread waits for a core, so several keep our
            // window.
            return new Timing(threads == 1 ? Math.round(score) : windowNanos, batch, batch);
        }
        long operations = result.getMetadata().getMeasuredOps() * batch;
        if (this == TIMED && threads > 1) {
            // JMH averages the threads' times for an operation. If they differ much, fewer such operations fill the
            // turn.
            double fitting = Math.ceil((double) iterations.getTime().convertTo(TimeUnit.NANOSECONDS) / score);
            operations = (long) Math.min((double) operations, threads * Math.max(1, fitting));
        }
        return new Timing(
                Math.round(score / batch * (double) operations / threads),
                operations * ForkMain.operationsPerCall(),
                result.getMetadata().getAllOps() * batch * ForkMain.operationsPerCall());
    }
}
