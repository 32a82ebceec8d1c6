package hashbench.turns;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.host.Counters;
import hashbench.host.JavaHome;
import hashbench.input.Inputs;
import hashbench.result.Key;
import hashbench.result.MadeUp;
import hashbench.result.Metric;
import hashbench.result.ResultFile;
import hashbench.result.Results;
import hashbench.result.Run;
import hashbench.result.Sample;
import hashbench.result.Schedule;
import hashbench.result.Settings;
import hashbench.turns.code.BenchmarkCode;
import hashbench.turns.code.Harness;
import hashbench.turns.fork.Iterations;
import hashbench.turns.fork.TurnGate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Benchmarks with no hash in them, compiled here, so that nothing of them is on this JVM's class path. */
class RoundsTest {
    private static final String SOURCE = """
        package mine;

        import org.openjdk.jmh.annotations.*;

        @State(Scope.Benchmark)
        @BenchmarkMode({Mode.Throughput, Mode.AverageTime})
        public class Nap {
            @Param({"unused", "unwanted"}) String size;

            @Benchmark
            public void nap() throws InterruptedException {
                %1$s(Integer.parseInt(size.replace(" winks", "")));
            }

            @CompilerControl(CompilerControl.Mode.DONT_INLINE)
            void %1$s(int millis) throws InterruptedException {
                %2$s
            }
        }
        """;

    @TempDir
    Path folder;

    private final Map<Key, ForkSpec> specs = new LinkedHashMap<>();
    private final Map<String, String> hintsSeen = new HashMap<>();

    @Test
    void benchmarksOfOneNameTakeTurnsAndTheirRunIsReadBack() throws IOException {
        Key quick = add("quick", "");
        Key sleepy = add("sleepy", "Thread.sleep(millis);");
        Key broken = add("broken", "throw new IllegalStateException(\"no sleep\");");
        Run run = measure();

        assertThat(ResultFile.read(folder.resolve(ResultFile.NAME)).runs()).containsExactly(run);

        assertThat(run.gaps()).singleElement().satisfies(gap -> {
            assertThat(gap.cell()).isEqualTo(broken);
            assertThat(gap.reason()).contains("no sleep");
        });
        List<Sample> samples = run.samples();
        assertThat(samples).extracting(Sample::cell).containsExactly(quick, sleepy);
        assertThat(samples.get(0).tookTurnsWith(samples.get(1))).isTrue();
        assertThat(samples.get(1).forks())
                .extracting(fork -> fork.total().hashes())
                .containsExactly(6L, 6L);
        // A sleep is never much shorter than was asked, however busy the machine is.
        assertThat(samples.get(1).mean(Metric.TIME)).isGreaterThan(19e6);
        assertThat(samples.get(1).estimate(Metric.THROUGHPUT)).isEmpty();
        assertThat(hintsSeen.get("quick")).contains("dontinline,mine/Nap.quick").doesNotContain("sleepy", "hashbench");
        assertThat(hintsSeen.get("sleepy"))
                .contains("dontinline,mine/Nap.sleepy")
                .doesNotContain("quick");
        assertThat(Inputs.read(List.of(folder.resolve(ResultFile.NAME)))
                        .results()
                        .runs())
                .containsExactly(run);
    }

    private Key add(String name, String body) throws IOException {
        Path classes = Files.createDirectories(folder.resolve(name + " classes"));
        Path source = Files.writeString(classes.resolve("Nap.java"), SOURCE.formatted(name, body));
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-cp",
                                System.getProperty("java.class.path"),
                                "-processor",
                                "org.openjdk.jmh.generators.BenchmarkProcessor",
                                "-d",
                                classes.toString(),
                                source.toString()))
                .isZero();
        ForkCheck check = (operations, summary) -> {
            String flag = summary.fact("flags")
                    .lines()
                    .filter(line -> line.startsWith("-XX:CompileCommandFile="))
                    .findFirst()
                    .orElseThrow();
            hintsSeen.put(name, Files.readString(Path.of(flag.substring(flag.indexOf('=') + 1))));
            return new ForkCheck.Verified("none", Map.of());
        };
        Key cell = new Key(Map.of("benchmark", "mine.Nap.nap", "threads", "1", "size", "20 winks", "version", name));
        Path java =
                JavaHome.executableIn(Path.of(System.getProperty("java.home"))).orElseThrow();
        specs.put(
                cell,
                new ForkSpec(
                        java,
                        List.of("-Xmx32m"),
                        BenchmarkCode.on(
                                List.of(classes), List.of(), Harness.in(Files.createDirectories(folder.resolve(name)))),
                        "mine.Nap.nap",
                        Map.of("size", "20 winks"),
                        1,
                        TurnGate.class,
                        true,
                        check,
                        Iterations.COUNTED,
                        Optional.empty()));
        return cell;
    }

    private Run measure() throws IOException {
        Settings settings = new Settings(2, Schedule.TURNS, null, 0L, 42, false, Key.EMPTY, null, false);
        List<Key> cells = List.copyOf(specs.keySet());
        List<Load> loads = cells.stream()
                .map(cell -> new Load(
                        cell,
                        Key.EMPTY,
                        1,
                        1,
                        OptionalLong.of(6),
                        1,
                        1,
                        true,
                        128 << 20,
                        1_000_000_000,
                        Optional.empty()))
                .toList();
        Run empty = new MadeUp().run();
        Run start = empty.withComplete(false)
                .withSetup(empty.setup().withSettings(settings).withCells(cells));
        Rounds.Context context = new Rounds.Context(
                settings,
                load -> specs.get(load.cell()),
                Counters.Hardware.NONE,
                Optional.empty(),
                Progress.UNHEARD,
                Platform.REAL);
        try (Scratch scratch = new Scratch();
                Rounds rounds = new Rounds(context, scratch, 6)) {
            return rounds.measure(
                    start,
                    Timetable.of(loads, settings, 1 << 30, List.of()),
                    run -> ResultFile.write(folder.resolve(ResultFile.NAME), Results.of(List.of(run))));
        }
    }
}
