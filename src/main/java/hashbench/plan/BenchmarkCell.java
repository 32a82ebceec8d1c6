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
import hashbench.why.Profiling;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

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

    /** It is warmed up as its measured forks were. */
    @Override
    public Optional<Profiling.Subject> toProfile() {
        boolean sliced = leeway.wholeIterations().isEmpty();
        Approach watched = new Approach(
                Manner.ALONE,
                approach.reason(),
                approach.whole(),
                approach.warmup(),
                watchedPhase(sliced),
                sliced,
                false);
        return Optional.of(new Profiling.Subject(
                withApproach(watched).load(),
                Stream.concat(source.code().classPath().stream(), source.sourceRoots().stream())
                        .toList()));
    }

    /** Shorter than a long measurement. It is longer than a short one only if the benchmark cannot tell. */
    private Phase watchedPhase(boolean sliced) {
        Phase measured = approach.measurement();
        if (sliced) {
            return measured.as(1, Profiling.watchedNanos(measured.totalNanos()));
        }
        long each = measured.nanos() > 0
                ? measured.nanos()
                : witness.map(fork -> fork.total().nanos() / measured.iterations())
                        .orElse(0L);
        return measured.as(
                (int) Math.max(1, Math.min(measured.iterations(), Profiling.LONGEST_NANOS / Math.max(1, each))),
                Math.min(measured.nanos(), Profiling.LONGEST_NANOS));
    }

    @Override
    public Optional<String> whyNotOffered() {
        if (source.obstacle().isPresent()) {
            return source.obstacle();
        }
        if (leeway.usual().measurement().iterations() == 0) {
            return Optional.of("its @Measurement has no iterations. Give it some");
        }
        return declared.parameters().keySet().stream()
                .filter(name -> !parameters.containsKey(name))
                .findFirst()
                .map(name -> "its parameter " + name + " has no values. Give some with --param " + name + "=A,B");
    }
}
