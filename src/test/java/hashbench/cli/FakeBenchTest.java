package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.report.grid.ApproachText;
import hashbench.result.Metric;
import hashbench.result.Sample;
import hashbench.turns.fork.FakeFork;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How {@code bench} finds the way to measure a benchmark, and falls back. */
class FakeBenchTest {
    @TempDir
    static Path sources;

    private static Path source;
    private Faked faked;

    @BeforeAll
    static void writeBenchmarks() throws IOException {
        String declared =
                "@Benchmark @BenchmarkMode(Mode.AverageTime) @Warmup(iterations = 5, time = 1) @Measurement(iterations = 5, time = 1) public void %s() {}";
        source = new Sources(sources).benchmarks("Any.java", declared.formatted("odd") + declared.formatted("steady"));
    }

    @BeforeEach
    void prepare(@TempDir Path folder) {
        faked = new Faked(folder);
    }

    /** The other benchmark always takes 100 ns. */
    private Sample measure(ToDoubleFunction<FakeFork> odd) {
        faked.scripted(fork -> fork.method().equals("odd") ? odd.applyAsDouble(fork) : 100)
                .run("bench --forks 3", source)
                .expect(0);
        List<Sample> samples = faked.result().samples();
        assertThat(samples).allMatch(sample -> sample.forks().size() == 3);
        assertThat(ApproachText.of(samples.get(1))).isEqualTo("short: steady");
        return samples.get(0);
    }

    @Test
    void aBenchmarkThatIsFastOnlyAfterSecondsGetsItsWholeWarmUp() {
        Sample odd = measure(fork -> fork.secondsWorked() < 4 ? 50_000 : 200);

        assertThat(ApproachText.of(odd)).isEqualTo("whole: settles late");
        assertThat(odd.mean(Metric.TIME)).isEqualTo(200);
    }

    @Test
    void oneThatTurnsChangeIsMeasuredAgainAlone() {
        Sample odd = measure(fork -> faked.platform().alive() > 1 ? 40 : 200);

        assertThat(ApproachText.of(odd)).isEqualTo("alone: turns changed it");
        assertThat(odd.mean(Metric.TIME)).isEqualTo(200);
    }

    @Test
    void oneThatFailsInCompanyIsMeasuredAgainAlone() {
        Sample odd = measure(fork -> {
            if (faked.platform().alive() > 1) {
                fork.raise(new IllegalStateException("the port is taken"));
            }
            return 200;
        });

        assertThat(ApproachText.of(odd)).isEqualTo("alone: failed in turns");
        assertThat(faked.result().notes()).anyMatch(note -> note.contains("the port is taken"));
    }

    @Test
    void aResumedRunNeedsNoNewWitnesses() {
        faked.scripted(fork -> faked.platform().alive() > 1 ? Faked.kill() : 100)
                .run("bench --forks 3", source)
                .expect(3);

        faked.scripted(fork -> 100).run("bench --forks 3 --resume", source).expect(0);

        assertThat(faked.result().aside()).hasSize(2);
        assertThat(faked.platform().forks()).hasSize(6);
    }
}
