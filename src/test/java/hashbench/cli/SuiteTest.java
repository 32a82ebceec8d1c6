package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.result.Key;
import hashbench.result.ResultFile;
import hashbench.result.Run;
import hashbench.turns.fork.FakeFork;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipFile;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Choosing from a suite, its budget, and sharing it among ranks. */
class SuiteTest {
    @TempDir
    Path folder;

    private final Map<String, Boolean> newJars = new HashMap<>();
    private Faked faked;
    private Path old;
    private Path current;

    @BeforeEach
    void prepare() throws IOException {
        faked = new Faked(folder);
        suiteOf(3);
    }

    /** The method {@code m0} takes 20% longer on the new side. */
    private void suiteOf(int size) throws IOException {
        String methods = IntStream.range(0, size)
                .mapToObj(
                        "@Benchmark @Warmup(iterations = 3, time = 1) @Measurement(iterations = 3, time = 1) @Fork(3) public void m%d() {}"
                                ::formatted)
                .collect(Collectors.joining("\n"));
        old = new Sources(folder).benchmarks("Old.java", methods);
        current = new Sources(folder).benchmarks("New.java", methods + " static class OnlyInNew {}");
        faked.scripted(fork -> fork.method().equals("m0") && isNew(fork) ? 1.2e6 : 1e6);
    }

    private boolean isNew(FakeFork fork) {
        return newJars.computeIfAbsent(
                fork.classPath().get(1),
                name -> Uncheck.get(() -> {
                    try (ZipFile jar = new ZipFile(name)) {
                        return jar.stream().anyMatch(entry -> entry.getName().contains("OnlyInNew"));
                    }
                }));
    }

    private Run rank(int index) {
        return ResultFile.read(faked.out().resolve("rank-" + index + "/result.json"))
                .runs()
                .get(0);
    }

    @Test
    void aDryRunListsTheChosenCells() throws IOException {
        Path source = new Sources(folder)
                .benchmarks(
                        "Two.java",
                        "@Param(\"x\") String text; @Benchmark public void kept() {} @Benchmark public void slow() {}");

        assertThat(Outcome.of("bench", source, "--dry-run", "--exclude", "sl.w", "--param", "text=a\\,b,c")
                        .expect(0)
                        .out()
                        .lines())
                .endsWith("Cells:", "  Bench.kept text=a,b", "  Bench.kept text=c");
        Outcome.of("bench", source, "--exclude", "Bench").expectRefusal("--exclude leaves no benchmark", "Bench.kept");
    }

    @Test
    void theLimitNamesTheBenchmarksThatPassIt() throws IOException {
        String parameters = IntStream.range(0, 12)
                .mapToObj("@Param({\"1\", \"2\"}) int p%d;"::formatted)
                .collect(Collectors.joining());
        Path source = new Sources(folder)
                .benchmarks(
                        "Many.java",
                        "@State(Scope.Thread) public static class Grid {" + parameters
                                + "} @Benchmark public void wide(Grid grid) {} @Benchmark public void narrow() {}");

        Outcome.of("bench", source)
                .expectRefusal("4097 cells", "from Bench.wide (4096), Bench.narrow (1)", "--exclude");
        Outcome.of("bench", source, "--exclude", "wide", "--dry-run").expect(0);
    }

    @Test
    void theBudgetIsWhatJmhWouldTakeForBothSides() throws IOException {
        suiteOf(50);

        assertThat(Outcome.of("compare", old, current, "--dry-run").expect(0).out())
                .contains("Duration: up to about 30 min 0 s");
    }

    @Test
    void onlyAllRanksTogetherGiveTheVerdicts() {
        faked.run("compare --shard 0/4", old, current).expect(0);
        faked.run("compare --shard 2/4", old, current).expect(0);
        faked.run("compare --shard 1/4", old, current).expect(0);
        faked.run("report", faked.out()).expectRefusal("rank 3 is missing");
        faked.run("compare --shard 3/4", old, current).expect(0);

        assertThat(rank(1).setup().cells())
                .hasSize(2)
                .extracting(Key::withoutSide)
                .containsOnly(rank(1).setup().cells().get(0).withoutSide());
        assertThat(rank(3).setup().cells()).isEmpty();
        for (int time = 0; time < 2; time++) {
            assertThat(faked.run("report", faked.out()).expect(1).text())
                    .contains("Regression: 1 of 3 cells", "1 slower and 2 same");
        }
    }

    @Test
    void theRanksKeepWhatTheGateFailsOn() {
        faked.run("compare --shard 0/1 --forks 1 --exclude m0 --fail-on inconclusive", old, current)
                .expect(0);

        assertThat(Outcome.of("report", faked.out(), "--out", folder.resolve("merged"))
                        .expect(1)
                        .err())
                .contains("inconclusive in 2 cells");
    }

    @Test
    void ranksOfOtherCodeOrAnotherThresholdAreNotJoined() {
        faked.run("compare --shard 0/2 --forks 2", old, current).expect(0);
        faked.run("compare --shard 1/2 --forks 2 --threshold 50%", old, current).expectRefusal("other options");
        faked.run("compare --shard 1/2 --forks 2", old, old).expect(0);

        faked.run("report", faked.out()).expectRefusal("did not compare the same code");
    }

    @Test
    void eachSideHasItsOwnClassPathAndASharedOneIsNamed() throws IOException {
        Path[] places = new Path[3];
        for (int i = 0; i < places.length; i++) {
            places[i] = new Sources(folder)
                    .write("lib" + i + "/data.txt", "version " + i)
                    .getParent();
        }

        Outcome outcome = faked.run(
                        "compare --forks 2 --exclude m0",
                        old,
                        current,
                        "--old-classpath",
                        places[0],
                        "--new-classpath",
                        places[1],
                        "--classpath",
                        places[2])
                .expect(0);

        assertThat(outcome.text()).contains("old has its own lib0; new has its own lib1");
        assertThat(outcome.err()).contains("--classpath is not compared, since both sides ran with the same: lib2.");
        assertThat(faked.platform().forks())
                .isNotEmpty()
                .allSatisfy(fork -> assertThat(fork.classPath())
                        .contains(places[isNew(fork) ? 1 : 0].toString(), places[2].toString())
                        .doesNotContain(places[isNew(fork) ? 0 : 1].toString()));
    }
}
