package hashbench.plan;

import hashbench.plan.witness.Leeway;
import hashbench.result.Axis;
import hashbench.result.Fork;
import hashbench.result.Key;
import hashbench.result.benchmark.Approach;
import hashbench.result.benchmark.Manner;
import hashbench.result.benchmark.Phase;
import hashbench.turns.Load;
import hashbench.turns.code.Declared;
import hashbench.usercode.Benchmarks;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * One of a user's benchmarks in one mode, with a value for each parameter, and all that is needed to measure it.
 *
 * @param contest what it has in common with its rivals
 * @param parameters under the names that the benchmark gives them
 * @param approach that of its next fork
 * @param witness its latest, which tells how much memory and time a fork needs
 */
@RecordBuilder
public record BenchmarkCell(
        Key key,
        Key contest,
        Benchmarks source,
        Declared declared,
        Map<String, String> parameters,
        Jvm jvm,
        JvmArgs jvmArgs,
        Leeway leeway,
        Approach approach,
        Optional<Fork> witness)
        implements Measurable, BenchmarkCellBuilder.With {
    /** For a fork whose witness has not told: a JVM's usual first heap, and as much again. */
    private static final long GUESSED_BYTES = 384 << 20;

    public int threads() {
        return (int) key.number(Axis.THREADS);
    }

    /** What its key has for a parameter's value, which may be a secret. */
    Optional<String> shown(String axis, String value) {
        return parameters.entrySet().stream()
                .filter(one -> BenchmarkCells.axisOf(one.getKey()).equals(axis)
                        && one.getValue().equals(value))
                .findFirst()
                .map(one -> key.get(axis));
    }

    @Override
    public Load load() {
        boolean inCompany = approach.manner().isInCompany();
        long timeout = declared.timeout().toNanos();
        return new Load(
                key,
                contest,
                1,
                threads(),
                OptionalLong.empty(),
                threads(),
                1,
                inCompany && threads() == 1,
                witness.map(fork -> fork.counters().get(Fork.PEAK_RSS_BYTES)).orElse(GUESSED_BYTES),
                // One that waits for a rival's lock need not be waited for as long as JMH would.
                witness.filter(fork -> inCompany)
                        .map(fork -> Math.min(timeout, 3 * fork.counter(Fork.WALL_NANOS)))
                        .orElse(timeout),
                Optional.of(approach));
    }

    /** It is warmed up as its measured forks were, and runs for longer only if it cannot tell. */
    @Override
    public Load watchedFor(long nanos) {
        boolean sliced = leeway.wholeIterations().isEmpty();
        Phase watched = sliced
                ? approach.measurement().as(1, Math.max(approach.measurement().totalNanos(), nanos))
                : approach.measurement();
        return withApproach(new Approach(
                        Manner.ALONE, approach.reason(), approach.whole(), approach.warmup(), watched, sliced, false))
                .load();
    }

    @Override
    public Optional<String> whyNotOffered() {
        if (leeway.usual().measurement().iterations() == 0) {
            return Optional.of("its @Measurement has no iterations. Give it some");
        }
        return declared.parameters().keySet().stream()
                .filter(name -> !parameters.containsKey(name))
                .findFirst()
                .map(name -> "its parameter " + name + " has no values. Give some with --param " + name + "=A,B");
    }
}
