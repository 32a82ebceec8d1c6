package hashbench.turns.code;

import hashbench.result.benchmark.Phase;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Threads;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Defaults;
import org.openjdk.jmh.runner.options.TimeValue;

/**
 * What a benchmark's annotations say for one of its modes, from JMH's list. Reading it runs none of the benchmark's code.
 */
public record Declared(BenchmarkListEntry entry) {
    /** What JMH gives a timed benchmark that declares nothing, for each of its warm-up and its measurement. */
    public static final Phase JMH_DEFAULT =
            new Phase(Defaults.MEASUREMENT_ITERATIONS, nanosOf(Defaults.MEASUREMENT_TIME), 1);

    /**
     * In the order of their names, and then of their modes.
     *
     * @throws IOException if the list is not one that this JMH reads
     */
    public static List<Declared> allIn(String list) throws IOException {
        try {
            return BenchmarkList.readBenchmarkList(new ByteArrayInputStream(list.getBytes(StandardCharsets.UTF_8)))
                    .stream()
                    .flatMap(Declared::inEachMode)
                    .distinct()
                    .sorted(Comparator.comparing(BenchmarkListEntry::getUsername)
                            .thenComparing(BenchmarkListEntry::getMode))
                    .map(Declared::new)
                    .toList();
        } catch (RuntimeException e) {
            throw new IOException("its list of benchmarks is damaged, or from a JMH that is too old", e);
        }
    }

    private static Stream<BenchmarkListEntry> inEachMode(BenchmarkListEntry entry) {
        return entry.getMode() == Mode.All
                ? Stream.of(Mode.values()).filter(mode -> mode != Mode.All).map(entry::cloneWith)
                : Stream.of(entry);
    }

    /** In full. That of a {@code @Group} ends with the group's. */
    public String name() {
        return entry.getUsername();
    }

    /** JMH's short name for it, such as {@code avgt}. */
    public String mode() {
        return entry.getMode().shortLabel();
    }

    public boolean isSingleShot() {
        return entry.getMode() == Mode.SingleShotTime;
    }

    /** The file of the class that JMH generated around it, as a class path names it. */
    public String generatedClass() {
        String target = entry.generatedTarget();
        return target.substring(0, target.lastIndexOf('.')).replace('.', '/') + ".class";
    }

    /** The same for the class that it is written in. */
    String ownClass() {
        return entry.getUserClassQName().replace('.', '/') + ".class";
    }

    /** Its line in JMH's list. */
    public String line() {
        return entry.toLine();
    }

    public int threads() {
        int threads = entry.getThreads().orElse(1);
        return threads == Threads.MAX ? Runtime.getRuntime().availableProcessors() : Math.max(1, threads);
    }

    /** How many threads JMH starts when asked for so many: whole groups. */
    public int threadsFor(int asked) {
        int team = Math.max(1, Arrays.stream(entry.getThreadGroups()).sum());
        return (asked + team - 1) / team * team;
    }

    /** In the order of their names. One without values must be given some. */
    public Map<String, List<String>> parameters() {
        Map<String, List<String>> parameters = new TreeMap<>();
        entry.getParams().orElse(Map.of()).forEach((name, values) -> parameters.put(name, List.of(values)));
        return parameters;
    }

    /** Those that JMH would give its fork: its own around those of this JVM, unless {@code jvmArgs} replaces these. */
    public List<String> flags() {
        return Stream.of(
                        entry.getJvmArgsPrepend().orElse(List.of()),
                        entry.getJvmArgs().orElse(inheritedFlags()),
                        entry.getJvmArgsAppend().orElse(List.of()))
                .flatMap(Collection::stream)
                .toList();
    }

    public static List<String> inheritedFlags() {
        return ManagementFactory.getRuntimeMXBean().getInputArguments();
    }

    /** The program that {@code @Fork} names to run it. */
    public Optional<String> java() {
        return entry.getJvm().hasValue() ? Optional.of(entry.getJvm().get()) : Optional.empty();
    }

    /** Of one iteration. */
    public Duration timeout() {
        return Duration.ofNanos(nanosOf(entry.getTimeout().orElse(Defaults.TIMEOUT)));
    }

    /** Empty if it is timed, and has neither a count nor a time. With one of the two, JMH's default is the other. */
    public Optional<Phase> warmup() {
        return phase(
                entry.getWarmupIterations().orElse(-1),
                Defaults.WARMUP_ITERATIONS_SINGLESHOT,
                entry.getWarmupTime().orElse(null),
                warmupBatch());
    }

    public Optional<Phase> measurement() {
        return phase(
                entry.getMeasurementIterations().orElse(-1),
                Defaults.MEASUREMENT_ITERATIONS_SINGLESHOT,
                entry.getMeasurementTime().orElse(null),
                measurementBatch());
    }

    public int warmupBatch() {
        return entry.getWarmupBatchSize().orElse(Defaults.WARMUP_BATCHSIZE);
    }

    public int measurementBatch() {
        return entry.getMeasurementBatchSize().orElse(Defaults.MEASUREMENT_BATCHSIZE);
    }

    /** {@code count} is negative where none is declared. */
    private Optional<Phase> phase(int count, int usualShots, @Nullable TimeValue time, int batch) {
        if (isSingleShot()) {
            return Optional.of(new Phase(count < 0 ? usualShots : count, 0, batch));
        }
        return count < 0 && time == null
                ? Optional.empty()
                : Optional.of(new Phase(
                        count < 0 ? JMH_DEFAULT.iterations() : count,
                        time == null ? JMH_DEFAULT.nanos() : nanosOf(time),
                        batch));
    }

    private static long nanosOf(TimeValue time) {
        return time.convertTo(TimeUnit.NANOSECONDS);
    }

    /** How many JMH would start. */
    public int forks() {
        return Math.max(1, entry.getForks().orElse(Defaults.MEASUREMENT_FORKS));
    }
}
