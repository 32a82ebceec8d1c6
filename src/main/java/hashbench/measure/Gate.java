package hashbench.measure;

import hashbench.turns.fork.TurnGate;
import java.util.Collection;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;

/** The gate of a fork that hashes, which also reports its receipts. It is public only because JMH creates it by name. */
public final class Gate implements InternalProfiler {
    private final TurnGate gate = new TurnGate(HashCheck::addReceipts);

    @Override
    public String getDescription() {
        return gate.getDescription();
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iterations) {
        gate.beforeIteration(benchmark, iterations);
    }

    @Override
    public Collection<? extends Result<?>> afterIteration(
            BenchmarkParams benchmark, IterationParams iterations, IterationResult result) {
        return gate.afterIteration(benchmark, iterations, result);
    }
}
