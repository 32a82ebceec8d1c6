package hashbench.turns.fork;

import hashbench.turns.fork.Wire.Reading;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;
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
    public static final String PORT_PROPERTY = "hashbench.gate";

    private final ForkSummary.Witness witness;
    private final Meters meters = new Meters();
    private final BlockingQueue<Long> orders = new LinkedBlockingQueue<>();
    private @Nullable Wire wire;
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
            if (iteration == 1) {
                wire().send(ProcessHandle.current().pid());
            } else if (!finishing) {
                // Only now is the last turn over: JMH has reported it, and this fork has nothing left to do.
                wire().sendReading(last);
                order = orders.take();
            }
            if (order == Wire.FINISH) {
                finishing = true;
                ForkInsides.setCount(iterations, iteration + 1);
            }
            ForkInsides.setBatchSize(iterations, (int) Math.max(0, order));
            meters.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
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
                wire().sendSummary(ForkSummary.gather(witness));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return List.of();
    }

    /** Not in the constructor, because JMH also creates its profilers in the parent. */
    private Wire wire() throws IOException {
        if (wire == null) {
            Wire connected = new Wire(
                    new Socket(InetAddress.getLoopbackAddress(), Integer.parseInt(System.getProperty(PORT_PROPERTY))));
            Thread listener = new Thread(() -> listen(connected), "gate");
            listener.setDaemon(true);
            listener.start();
            wire = connected;
        }
        return wire;
    }

    /** Has its own thread, so that even in a long turn the fork ends as soon as its parent does, SIGKILL included. */
    private void listen(Wire parent) {
        try {
            while (true) {
                orders.add(parent.receiveNumber());
            }
        } catch (IOException parentIsGone) {
            Runtime.getRuntime().halt(1);
        }
    }
}
