package hashbench.turns.fork;

import hashbench.turns.fork.Wire.Reading;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.List;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;

/**
 * Runs inside a fork and holds each JMH iteration back until the parent gives it a turn. A profiler is called outside
 * JMH's timestamps, so the waiting is never measured.
 *
 * <p>The first iteration and the last two do no work. They keep JMH's set-up and tear-down out of the turns.
 */
public final class TurnGate implements InternalProfiler {

    private final ForkSummary.Witness witness;
    private final Meters meters = new Meters();

    private Reading last = new Reading(0, 0, 0, 0);
    private int iteration;
    private boolean finishing;

    /** JMH creates it by name. */
    public TurnGate() {
        this(facts -> {});
    }

    public TurnGate(ForkSummary.Witness witness) {
        this.witness = witness;
    }

    @Override
    public String getDescription() {
        return "Makes forks take turns";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iterations) {
        try {
            iteration++;
            long order = 0;
            if (iteration > 1 && !finishing) {
                // Only now is the last turn over: JMH has reported it, and this fork has nothing left to do.
                ForkMain.wire().sendReading(last);
                order = ForkMain.wire().receiveOrder();
            }
            if (order == Wire.FINISH) {
                finishing = true;
                ForkInsides.setCount(iterations, iteration + 1);
            }
            ForkInsides.setBatchSize(iterations, (int) Math.max(0, order));
            meters.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Collection<? extends Result<?>> afterIteration(
            BenchmarkParams benchmark, IterationParams iterations, IterationResult result) {
        last = meters.stop();
        if (result.getRawPrimaryResults().size() < benchmark.getThreads()) {
            // The benchmark threw, and JMH is about to report that.
            return List.of();
        }
        // JMH times each thread alone. That would miss the time a thread waits for a core, so several keep our window.
        if (benchmark.getThreads() == 1) {
            last = new Reading(
                    Math.round(result.getPrimaryResult().getScore()),
                    last.allocatedBytes(),
                    last.cpuNanos(),
                    last.jitMillis());
        }
        if (iteration == 1) {
            meters.findWorkers();
        }
        if (iteration == iterations.getCount()) {
            try {
                ForkMain.wire().sendSummary(ForkSummary.gather(witness));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return List.of();
    }
}
