package hashbench.turns.fork;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.IterationType;

/**
 * Runs inside a fork, and after each JMH iteration waits until the parent gives it the next turn. A profiler is called outside
 * JMH's timestamps, and this wait is outside its timeout too.
 *
 * <p>Unless the loop is {@link Loop#WHOLE}, a last iteration that does as little as it can keeps the tear-down out of the turns.
 */
public class TurnGate implements InternalProfiler {
    private final ForkMain.Start start = ForkMain.start();
    private final Loop loop = start.iterations().loop();
    private final ForkSummary.Witness witness;
    private final List<IterationResult> measured = new ArrayList<>();

    /** Setting them up warms much of the JDK, so a cold benchmark's first iteration runs without. */
    private @Nullable Meters meters;

    private @Nullable Thread stragglers;
    private Meters.Use before = Meters.Use.NONE;
    private long order = start.firstOrder();
    private long beginNanos;
    private int iteration;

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
        iteration++;
        loop.prepare(iterations, Math.max(0, order));
        if (loop == Loop.WHOLE && benchmark.getThreads() > 1 && benchmark.shouldSynchIterations()) {
            stragglers = Stragglers.watchAfter(iterations.getTime().convertTo(TimeUnit.NANOSECONDS));
        }
        // All that a new JVM's other threads have used is next to nothing, so a cold first iteration can count from
        // zero.
        if (iteration > 1 || loop == Loop.SLICED || iterations.getType() == IterationType.WARMUP) {
            before = meters().read();
        }
        beginNanos = System.nanoTime();
    }

    @Override
    public Collection<? extends Result<?>> afterIteration(
            BenchmarkParams benchmark, IterationParams iterations, IterationResult result) {
        long windowNanos = System.nanoTime() - beginNanos;
        if (stragglers != null) {
            stragglers.interrupt();
        }
        // With fewer results the benchmark threw, and JMH is about to report that.
        if (result.getRawPrimaryResults().size() >= benchmark.getThreads()) {
            try {
                endTurn(benchmark, iterations, result, windowNanos);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return List.of();
    }

    private void endTurn(
            BenchmarkParams benchmark, IterationParams iterations, IterationResult result, long windowNanos)
            throws IOException {
        if (order == Wire.FINISH) {
            start.wire().sendSummary(ForkSummary.gather(facts -> {
                witness.addTo(facts);
                facts.put(ScoreFacts.UNIT, result.getScoreUnit());
            }));
            return;
        }
        if (iteration == 1) {
            meters().findWorkers();
        }
        Meters.Use use = meters().read().since(before);
        if (loop == Loop.WHOLE && iterations.getType() == IterationType.MEASUREMENT) {
            measured.add(result);
        }
        start.wire().sendReading(reading(use, loop.timing(benchmark, result, windowNanos), windowNanos));
        order = start.wire().receiveOrder();
        if (order == Wire.FINISH && loop == Loop.WHOLE) {
            start.wire().sendSummary(ForkSummary.gather(facts -> ScoreFacts.write(benchmark, measured, facts)));
        } else if (order == Wire.FINISH) {
            ForkInsides.setCount(iterations, iteration + 1);
        }
    }

    private Meters meters() {
        if (meters == null) {
            meters = new Meters(loop == Loop.COUNTED);
        }
        return meters;
    }

    private Reading reading(Meters.Use use, Loop.Timing timing, long windowNanos) {
        // The window holds a benchmark's fixtures too. Their share of the CPU time is not the operations'.
        double timed =
                loop == Loop.COUNTED ? 1 : Math.min(1, (double) timing.nanos() / (double) Math.max(1, windowNanos));
        return new Reading(
                timing.nanos(),
                windowNanos,
                timing.operations(),
                timing.allOperations(),
                use.allocatedBytes(),
                Math.round(timed * (double) use.cpuNanos()),
                use.otherThreadsNanos(),
                Math.round(timed * (double) meters().jitMillis()),
                // The first iteration starts JMH's workers.
                iteration > 1 && use.startedThreads() > 0);
    }
}
