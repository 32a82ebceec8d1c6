package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.digest.Streams;
import hashbench.result.Axis;
import hashbench.result.Gap;
import hashbench.result.Metric;
import hashbench.result.Run;
import hashbench.result.Sample;
import java.io.File;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A user's hashes and benchmarks, through the jar. Times are judged only against sleeps, which are never much shorter than asked. */
class OwnCodeIT {
    @TempDir
    Path folder;

    private Sources sources;
    private Jar jar;

    @BeforeEach
    void prepare() {
        sources = new Sources(folder);
        jar = new Jar(folder);
    }

    @Test
    void aWrongHashAndOneThatExitsWhileLoadingCostOnlyTheirOwnCells() throws Exception {
        Path right = sources.sha256("Right.java", "return sha(m);");
        sources.sha256("Wrong.java", "return sha(m.length == 120 ? new byte[1] : m);");
        sources.hash("Exits.java", "static { System.exit(0); }", "return m;");
        sources.hash("Own.java", "", "return new byte[] {(byte) m.length};");

        jar.run(
                        "--library right=Right.java --library wrong=Wrong.java --library exits=Exits.java --library own=Own.java"
                                + " -p right,wrong,exits,own --sizes 64 --loops 10 --forks 1 --warmup 0 --out out")
                .expect(3);

        Run run = jar.result();
        assertThat(run.samples())
                .extracting(sample ->
                        sample.cell().get(Axis.ALGORITHM) + " " + sample.cell().get(Axis.PROVIDER))
                .containsExactly("sha256 right", "own own");
        assertThat(run.gaps())
                .extracting(Gap::reason)
                .satisfiesExactly(
                        wrong -> assertThat(wrong).contains("wrong digest for the message of 120 bytes"),
                        exits -> assertThat(exits).contains("exited"));
        assertThat(run.setup().libraries().get(0).sha256()).isEqualTo(Streams.sha256(right));
    }

    @Tag("slow")
    @Test
    void annotationsKeepTheirMeaningAndBadBenchmarksBecomeGaps() throws Exception {
        sources.benchmarks("Any.java", """
                @Benchmark public void throwing() { throw new IllegalStateException("no luck"); }
                @Benchmark @OperationsPerInvocation(1000) @Fork(jvmArgsAppend = "-Dnap=20")
                public void shared() throws Exception { Thread.sleep(Integer.getInteger("nap")); }

                @State(Scope.Thread) public static class Fixed {
                    @Param("12 kB, or so") String size;
                    byte[] litter;
                    boolean fresh;
                    @Setup(Level.Iteration) public void each() { litter = new byte[5_000_000]; fresh = true; }
                }
                @Benchmark public int clean(Fixed state) { return state.litter.length; }
                @Benchmark @BenchmarkMode(Mode.SingleShotTime) @OperationsPerInvocation(1000)
                public void once(Fixed state) throws Exception {
                    if (!state.fresh) throw new AssertionError();
                    state.fresh = false;
                    Thread.sleep(20);
                }

                @State(Scope.Thread) public static class Slow {
                    @Setup(Level.Invocation) public void each() throws Exception { Thread.sleep(1000); }
                }
                @Benchmark @Warmup(iterations = 1) @Measurement(iterations = 1) public int prepared(Slow state) { return 1; }

                @Benchmark @Group("pair") public void first() throws Exception { Thread.sleep(10); }
                @Benchmark @Group("pair") public void second() throws Exception { Thread.sleep(30); }

                int calls;
                @Benchmark @Timeout(time = 1) @Warmup(iterations = 2) public void noisy() throws Exception {
                    Thread.sleep(20);
                    while (calls > 0) System.out.println("and on");
                    calls++;
                }
                """);

        jar.run("bench Any.java --forks 1 --time 60ms --warmup 10ms --out out").expect(3);

        Run run = jar.result();
        Map<String, Sample> samples = run.samples().stream()
                .collect(Collectors.toMap(sample -> sample.cell().get("benchmark"), sample -> sample));
        assertThat(samples)
                .containsOnlyKeys(
                        "Bench.shared",
                        "Bench.clean",
                        "Bench.once",
                        "Bench.prepared",
                        "Bench.pair",
                        "Bench.pair:first",
                        "Bench.pair:second");
        assertThat(samples.get("Bench.shared").mean(Metric.TIME)).isBetween(19e3, 19e6);
        assertThat(samples.get("Bench.once").mean(Metric.TIME)).isBetween(19e3, 19e6);
        // With its fixture it would take a second or more, and without it takes a millionth of that.
        assertThat(samples.get("Bench.prepared").mean(Metric.TIME)).isLessThan(1e9);
        assertThat(samples.get("Bench.pair:second").mean(Metric.TIME)).isGreaterThan(29e6);
        assertThat(samples.get("Bench.pair").cell().get(Axis.THREADS)).isEqualTo("2");
        assertThat(run.gaps())
                .extracting(Gap::reason)
                .satisfiesExactlyInAnyOrder(
                        threw -> assertThat(threw).contains("no luck, at Any.java:3"),
                        hung -> assertThat(hung).contains("hung", "@Timeout"));
        assertThat(CsvRows.of(folder.resolve("out/summary.csv")).get(0))
                .containsEntry("benchmark", "Bench.clean")
                .containsEntry("size", "12 kB, or so")
                .containsEntry("unit", "ns/op");
        assertThat(Outcome.of("report", folder.resolve("out"), "--out", folder.resolve("again"))
                        .expect(0)
                        .text())
                .contains("clean, size=12 kB, or so");
    }

    @Test
    void twoVersionsOfOneClassGetAVerdictEachAndReportGivesThemAgain() throws Exception {
        sources.benchmarks(
                "old/Bench.java",
                "@Benchmark public Object work() throws Exception { Thread.sleep(40); return null; }");
        sources.benchmarks("new/Bench.java", "@Benchmark public Object work() { return new byte[10_000]; }");

        Outcome outcome = jar.run(
                        "compare old new --fail-on slower,allocation --forks 3 --time 40ms --warmup 40ms --out out")
                .expect(1);

        assertThat(outcome.text()).contains("Faster: Bench.work now has");
        assertThat(outcome.err()).contains("Exit status 1: allocation in 1 cell.");
        Outcome.of("report", folder.resolve("out"), "--out", folder.resolve("again"))
                .expect(0);
        assertThat(folder.resolve("again/verdicts.csv")).hasSameTextualContentAs(folder.resolve("out/verdicts.csv"));
    }

    @Test
    void aThinJarDoesNotBorrowOurLibraries() throws Exception {
        Path source = sources.write("Thin.java", """
                package thin;
                public class Thin {
                    @org.openjdk.jmh.annotations.Benchmark
                    public Object work() { return org.bouncycastle.util.Pack.intToBigEndian(1); }
                }
                """);
        sources.build(source, Jar.FILE.toString());

        assertThat(jar.run("bench classes --forks 1 --time 20ms --warmup 0 --out out")
                        .expect(2)
                        .text())
                .contains("a class is missing: org.bouncycastle.util.Pack. Give its jar with --classpath");
    }

    @Test
    void classesBuiltWithJmh121AreMeasured() throws Exception {
        Path source = sources.write("Old.java", """
                package old;
                import org.openjdk.jmh.annotations.*;
                @State(Scope.Thread) public class Old {
                    @Param("20") int nap;
                    @Benchmark public void timed() throws Exception { Thread.sleep(nap); }
                    @Benchmark @BenchmarkMode(Mode.SingleShotTime) @OperationsPerInvocation(1000)
                    public void shot() throws Exception { Thread.sleep(nap); }
                }
                """);
        Path jars = Jar.FILE.resolveSibling("test-jars");
        sources.build(
                source,
                jars.resolve("jmh-core-1.21.jar")
                        + File.pathSeparator
                        + jars.resolve("jmh-generator-annprocess-1.21.jar"));
        assertThat(folder.resolve("classes/old/generated")).isDirectory();

        jar.run("bench classes --forks 1 --time 40ms --warmup 0 --out out").expect(0);

        assertThat(jar.result().samples())
                .extracting(sample -> sample.mean(Metric.TIME))
                .satisfiesExactly(
                        // That version did not divide a shot by its operations.
                        shot -> assertThat(shot).isGreaterThan(19e6),
                        timed -> assertThat(timed).isGreaterThan(19e6));
    }

    @Test
    void aColdHashOfItsOwnIsNotCalledBeforeItIsTimed() throws Exception {
        sources.hash("Own.java", "static int calls;", "if (calls++ == 0) Thread.sleep(200); return new byte[] {1};");

        jar.run("--library own=Own.java --sizes 64 --loops 1 --forks 1 --warmup 0 --out out")
                .expect(0);

        assertThat(jar.result().samples().get(0).mean(Metric.TIME)).isGreaterThan(190e6);
    }

    @Test
    void aRuntimeWithoutACompilerIsRefused() throws Exception {
        sources.sha256("Right.java", "return sha(m);");

        jar.withFlags("--limit-modules", "java.se,jdk.management,jdk.zipfs")
                .run("--library mine=Right.java")
                .expectRefusal("no compiler", "JDK");
    }
}
