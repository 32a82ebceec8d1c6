package hashbench.turns;

import hashbench.turns.fork.Loop;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Threads;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;

/**
 * What a benchmark's annotations say, from JMH's list. Reading it runs none of the benchmark's code.
 *
 * @param name in full. That of a {@code @Group} ends with the group's
 * @param team how many threads one group has; 1 without groups
 * @param parameters in the order of their names. One without values must be given some
 * @param flags those of {@code @Fork}
 * @param overruled the annotations that it has, and that taking turns leaves no room for
 */
public record Declared(
        String name,
        Loop loop,
        int threads,
        int team,
        Map<String, List<String>> parameters,
        List<String> flags,
        Optional<Duration> timeout,
        List<String> overruled) {
    /**
     * In the order of their names.
     *
     * @throws IOException if the list is not one that this JMH reads
     */
    public static List<Declared> allIn(String list) throws IOException {
        try {
            return BenchmarkList.readBenchmarkList(new ByteArrayInputStream(list.getBytes(StandardCharsets.UTF_8)))
                    .stream()
                    .collect(Collectors.groupingBy(BenchmarkListEntry::getUsername, TreeMap::new, Collectors.toList()))
                    .values()
                    .stream()
                    .map(Declared::of)
                    .toList();
        } catch (RuntimeException e) {
            throw new IOException("its list of benchmarks is damaged, or from a JMH that is too old", e);
        }
    }

    /** JMH lists a benchmark once for each of its modes. */
    private static Declared of(List<BenchmarkListEntry> modes) {
        BenchmarkListEntry entry = modes.get(0);
        Loop loop = modes.stream().allMatch(one -> one.getMode() == Mode.SingleShotTime) ? Loop.SHOTS : Loop.TIMED;
        Map<String, List<String>> parameters = new TreeMap<>();
        entry.getParams().orElse(Map.of()).forEach((name, values) -> parameters.put(name, List.of(values)));
        int threads = entry.getThreads().orElse(1);
        return new Declared(
                entry.getUsername(),
                loop,
                threads == Threads.MAX ? Runtime.getRuntime().availableProcessors() : Math.max(1, threads),
                Arrays.stream(entry.getThreadGroups()).sum(),
                parameters,
                Stream.of(entry.getJvmArgsPrepend(), entry.getJvmArgs(), entry.getJvmArgsAppend())
                        .flatMap(flags -> flags.orElse(List.of()).stream())
                        .toList(),
                entry.getTimeout().hasValue()
                        ? Optional.of(Duration.ofNanos(entry.getTimeout().get().convertTo(TimeUnit.NANOSECONDS)))
                        : Optional.empty(),
                overruledIn(modes, loop));
    }

    private static List<String> overruledIn(List<BenchmarkListEntry> modes, Loop loop) {
        BenchmarkListEntry entry = modes.get(0);
        Map<String, Boolean> has = new LinkedHashMap<>();
        // A benchmark without the annotation is listed as Throughput.
        has.put(
                "@BenchmarkMode",
                modes.size() > 1 || entry.getMode() == Mode.SampleTime || entry.getMode() == Mode.All);
        has.put("@OutputTimeUnit", entry.getTimeUnit().hasValue());
        has.put(
                "@Warmup",
                entry.getWarmupIterations().hasValue() || entry.getWarmupTime().hasValue());
        has.put(
                "@Measurement",
                entry.getMeasurementIterations().hasValue()
                        || entry.getMeasurementTime().hasValue());
        has.put(
                "the batchSize of a timed mode",
                loop == Loop.TIMED && entry.getMeasurementBatchSize().orElse(1) > 1);
        has.put(
                "the counts in @Fork",
                entry.getForks().hasValue() || entry.getWarmupForks().hasValue());
        has.put("the jvm in @Fork", entry.getJvm().hasValue());
        return has.entrySet().stream()
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** How many threads JMH starts when asked for so many: whole groups. */
    public int threadsFor(int asked) {
        return (asked + team - 1) / team * team;
    }
}
