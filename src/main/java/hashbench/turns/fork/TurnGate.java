package hashbench.turns.fork;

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
 * <p>The first iteration and the last two do as little as they can. They keep JMH's set-up and tear-down out of the turns.
 */
public final class TurnGate implements InternalProfiler {

    private final ForkSummary.Witness witness;
    private final Meters meters = new Meters();

    private final StrayThreads strays = new StrayThreads();
    private Reading last = Reading.NONE;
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
                order = awaitOrder();
            }
            if (order == Wire.FINISH) {
                finishing = true;
                ForkInsides.setCount(iterations, iteration + 1);
            }
            ForkMain.loop().prepare(iterations, Math.max(0, order));
            meters.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Only now is the last turn over: JMH has reported it, and this fork has nothing left to do. */
    private long awaitOrder() throws IOException {
        // Our own benchmarks leave no threads running, so they are spared the looking.
        boolean watched = ForkMain.loop() != Loop.COUNTED;
        if (watched) {
            strays.waitBegins();
        }
        ForkMain.wire().sendReading(last);
        long order = ForkMain.wire().receiveOrder();
        if (watched) {
            strays.waitEnds();
        }
        return order;
    }

    @Override
    public Collection<? extends Result<?>> afterIteration(
            BenchmarkParams benchmark, IterationParams iterations, IterationResult result) {
        Meters.Use use = meters.stop();
        if (result.getRawPrimaryResults().size() < benchmark.getThreads()) {
            // The benchmark threw, and JMH is about to report that.
            return List.of();
        }
        last = reading(use, ForkMain.loop().timing(iterations, result, benchmark.getThreads(), use.nanos()));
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

    private Reading reading(Meters.Use use, Loop.Timing timing) {
        // The window holds a benchmark's fixtures too. Their share of the CPU time is not the operations'.
        double timed =
                ForkMain.loop() == Loop.COUNTED ? 1 : (double) timing.nanos() / (double) Math.max(1, use.nanos());
        return new Reading(
                timing.nanos(),
                timing.operations(),
                timing.allOperations(),
                use.allocatedBytes(),
                Math.round(timed * (double) use.cpuNanos()),
                Math.round(timed * (double) use.jitMillis()),
                use.startedThreads(),
                strays.areBusy());
    }
}
