package hashbench.plan;

import hashbench.digest.Algorithm;
import hashbench.digest.Control;
import hashbench.digest.DigestProvider;
import hashbench.digest.MixedTask;
import hashbench.digest.Payload;
import hashbench.digest.Workload;
import hashbench.result.Axis;
import hashbench.result.Key;
import hashbench.result.Setup.AlgorithmInfo;
import hashbench.space.Recipe;
import hashbench.turns.Load;
import hashbench.usercode.ExerciseCode;
import hashbench.usercode.SourceHash;
import hashbench.why.Profiling;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * One point in the product of the axes, with all that is needed to measure it.
 *
 * @param loops the hashes to measure in each process; empty if a time is measured instead
 * @param trap a benchmark that is wrong on purpose, in place of the workload
 */
@RecordBuilder
public record Cell(
        Algorithm algorithm,
        DigestProvider provider,
        Jvm jvm,
        JvmArgs jvmArgs,
        Workload workload,
        Source source,
        OptionalLong loops,
        int threads,
        int processes,
        Optional<Trap> trap)
        implements Measurable, CellBuilder.With {
    /** The value on the {@code jvm} and {@code jvm-args} axes when the user named none. */
    public static final String DEFAULT = "default";

    /** An interpreted hash, or emulated vectors, at their worst. */
    private static final long SLOWEST_NANOS_PER_BYTE = 5000;

    private static final long MAX_BATCH = 1000;
    private static final long MAX_BATCH_BYTES = 8 << 20;

    /** A contender under the plainest conditions: it hashes the empty message once. */
    public static Cell plain(Algorithm algorithm, DigestProvider provider, Jvm jvm, JvmArgs jvmArgs) {
        Source empty = Source.generated(Payload.ZEROS, 0, 0);
        return new Cell(
                algorithm, provider, jvm, jvmArgs, Workload.MESSAGE, empty, OptionalLong.of(1), 1, 1, Optional.empty());
    }

    @Override
    public Key key() {
        Map<String, String> values = new LinkedHashMap<>();

        values.put(Axis.ALGORITHM, hasOwnHash() ? "fnv1a" : info().id());
        values.put(Axis.PROVIDER, hasOwnHash() ? "lab" : provider.name());
        values.put(Axis.SIZE, Long.toString(size()));
        values.put(Axis.THREADS, Integer.toString(threads));
        loops.ifPresent(count -> values.put(Axis.LOOPS, Long.toString(count)));
        values.put(Axis.WORKLOAD, trap.map(Trap::workload).orElse(workload.id()));
        values.put(Axis.PAYLOAD, source.kind());
        values.put(Axis.PROCESSES, Integer.toString(processes));
        values.put(Axis.JVM, jvm.name());
        values.put(Axis.JVM_ARGS, jvmArgs.name());
        return new Key(values);
    }

    @Override
    public Load load() {
        Key key = key();
        return new Load(
                key,
                key.without(Axis.CONTENDER),
                batch(),
                hashesPerOperation(),
                loops,
                threads,
                processes,
                // Even on one thread, a plot syncs its file from a second.
                workers() == 1 && workload != Workload.PLOT && !provider.usesAllCores(),
                ForkFlags.footprint(this),
                size() * SLOWEST_NANOS_PER_BYTE,
                Optional.empty());
    }

    /** The profile of an exercise's reference would give it away. */
    @Override
    public Optional<Profiling.Subject> toProfile() {
        return Libraries.modelOf(provider).isPresent() && provider.name().equals(ExerciseCode.REFERENCE)
                ? Optional.empty()
                : Optional.of(new Profiling.Subject(
                        load().inOneProcessByTime(),
                        provider instanceof SourceHash hash ? List.of(hash.jar()) : List.of()));
    }

    public static AlgorithmInfo infoOf(Algorithm algorithm) {
        return new AlgorithmInfo(
                algorithm.id(), algorithm.title(), algorithm.number(), algorithm.broken(), algorithm.checksum());
    }

    public AlgorithmInfo info() {
        return provider instanceof SourceHash hash && hash.isOwnHash() ? infoOf(hash) : infoOf(algorithm);
    }

    /** All hashes of their own have one colour, which no other has. */
    public static AlgorithmInfo infoOf(SourceHash hash) {
        return hash.algorithm()
                .map(Cell::infoOf)
                .orElse(new AlgorithmInfo(
                        hash.hashName(),
                        hash.hashName(),
                        Algorithm.values().length + Control.values().length,
                        false,
                        false));
    }

    @Override
    public Optional<String> whyNotOffered() {
        if (Libraries.isOwnHash(provider) && workload.usesVault()) {
            return Optional.of("a vault needs a known algorithm");
        }
        if (workload == Workload.MAC && (provider instanceof SourceHash || !algorithm.hasMac())) {
            return Optional.of("it has no HMAC and no keyed mode");
        }
        if (algorithm.checksum() && workload.usesVault()) {
            return Optional.of("a vault needs a cryptographic hash");
        }
        return provider.offers(algorithm) ? Optional.empty() : Optional.of("not offered by " + provider.name());
    }

    public boolean hasOwnHash() {
        return trap.filter(Trap::isFnv).isPresent();
    }

    boolean suitsTrap() {
        return trap.flatMap(Trap::provider).map(provider.name()::equals).orElse(true);
    }

    public long size() {
        return source.size();
    }

    /** Of one message, on average. */
    public double meanLength() {
        return workload == Workload.MIXED ? (double) MixedTask.bytesUpTo(size()) / MixedTask.MESSAGES : (double) size();
    }

    public int workers() {
        return threads * processes;
    }

    /** The hashes in one operation. A batch divides each thread's loops, so that their number stays exact. */
    public int batch() {
        if (workload == Workload.MIXED) {
            return MixedTask.MESSAGES;
        }
        if (workload != Workload.BATCH && !trap.equals(Optional.of(Trap.STOPWATCH))) {
            return 1;
        }
        long batch = Math.max(1, Math.min(MAX_BATCH, MAX_BATCH_BYTES / Math.max(1, size())));
        while (loops.isPresent() && loops.getAsLong() / threads % batch != 0) {
            batch--;
        }
        return (int) batch;
    }

    /** The threads that JMH starts. Those of a plot share one operation, so the plotter starts them. */
    public int jmhThreads() {
        return workload == Workload.PLOT ? 1 : threads;
    }

    /** For the workloads that use a vault. */
    public Recipe recipe() {
        return new Recipe(source.k(), algorithm, "");
    }

    /** The hashes done when every thread of every process does one operation. */
    public long hashesPerOperation() {
        return workload == Workload.PLOT ? recipe().records() * processes : (long) batch() * workers();
    }
}
