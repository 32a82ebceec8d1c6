package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import hashbench.result.Run;
import hashbench.result.benchmark.Approach;
import hashbench.result.benchmark.Manner;
import hashbench.result.benchmark.Reason;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Holds {@code bench} against plain JMH. The benchmarks of Planted.java.txt sleep, and a wrong way to run one changes its time
 * fourfold or more. The two tools must agree within a factor of two.
 */
@Tag("slow")
class AsWrittenIT {
    private static final boolean HAS_VIRTUAL_THREADS = Runtime.version().feature() >= 21;

    @TempDir
    static Path folder;

    private static JsonNode ours;
    private static JsonNode theirs;
    private static Run run;

    @BeforeAll
    static void measureWithBoth() throws Exception {
        Sources sources = new Sources(folder);
        Path source = sources.write(
                "Planted.java", Files.readString(Path.of("src/test/resources/hashbench/cli/Planted.java.txt")));
        sources.build(source, Jar.FILE.toString());
        Jar jar = new Jar(folder)
                .patientFor(Duration.ofMinutes(10))
                .withFlags("-Xmx300m", "-Dinherited=42", "-Dport=" + freePort());
        String included = HAS_VIRTUAL_THREADS ? "Planted" : "Planted.(?!virtual)";

        jar.java(
                        "-cp",
                        "classes" + File.pathSeparator + Jar.FILE,
                        "org.openjdk.jmh.Main",
                        included,
                        "-foe",
                        "true",
                        "-prof",
                        "gc",
                        "-rf",
                        "json",
                        "-rff",
                        "plain.json")
                .await()
                .expect(0);
        jar.run("bench Planted.java --forks 2 --out out --include " + included).expect(0);

        theirs = new ObjectMapper().readTree(folder.resolve("plain.json").toFile());
        ours = new ObjectMapper().readTree(folder.resolve("out/jmh.json").toFile());
        run = jar.result();
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    /** One for each set of parameters. */
    private static List<JsonNode> rows(JsonNode file, String method) {
        return file.valueStream()
                .filter(row -> row.path("benchmark").asText().equals("planted.Planted." + method))
                .toList();
    }

    private static double ratio(String method, int row, String pointer) {
        return rows(ours, method).get(row).requiredAt(pointer).asDouble()
                / rows(theirs, method).get(row).requiredAt(pointer).asDouble();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cold",
                "batch",
                "cache",
                "journal",
                "cpus",
                "limiter",
                "refill",
                "pair",
                "tail",
                "garbageElsewhere",
                "oneFile",
                "onePort",
                "worksOn",
                "forkJoin",
                "custom",
                "blocked",
                "slowHook"
            })
    void theScoreIsJmhsInItsModeAndUnit(String method) {
        assertThat(rows(ours, method)).isNotEmpty().hasSameSizeAs(rows(theirs, method));
        for (int row = 0; row < rows(theirs, method).size(); row++) {
            for (String same :
                    List.of("/mode", "/threads", "/measurementBatchSize", "/primaryMetric/scoreUnit", "/params/nap")) {
                assertThat(rows(ours, method).get(row).at(same))
                        .isEqualTo(rows(theirs, method).get(row).at(same));
            }
            assertThat(ratio(method, row, "/primaryMetric/score")).isBetween(0.5, 2.0);
        }
    }

    @Test
    @EnabledForJreRange(min = JRE.JAVA_21)
    void virtualThreadsAreUsed() {
        theScoreIsJmhsInItsModeAndUnit("virtual");
    }

    @ParameterizedTest
    @CsvSource({"pair, read", "pair, write", "tail, p0.50", "tail, p0.90", "garbageElsewhere, gc.alloc.rate.norm"})
    void theSecondaryScoresAreJmhs(String method, String name) {
        assertThat(ratio(method, 0, "/secondaryMetrics/" + name + "/score")).isBetween(0.5, 2.0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"collectors", "heap", "inherited", "operations", "iterations", "millis", "warmups", "fixtures"})
    void aBenchmarkFindsWhatItFindsUnderJmh(String fact) {
        assertThat(ratio("facts", 0, "/secondaryMetrics/" + fact + "/score")).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({
        "cold, ALONE, COLD",
        "journal, WHOLE, RARE_CALLS",
        "refill, WHOLE, SEES_ITERATIONS",
        "worksOn, ALONE, OTHER_THREADS",
        "limiter, ALONE, DISAGREED"
    })
    void aCellSaysHowItWasMeasuredAndWhy(String method, Manner manner, Reason reason) {
        assertThat(run.samples())
                .filteredOn(sample -> sample.cell().get("benchmark").endsWith("." + method))
                .extracting(sample -> sample.approach().orElseThrow())
                .singleElement()
                .returns(manner, Approach::manner)
                .returns(reason, Approach::reason);
    }

    @Test
    void aRunAndJmhsOwnFileHaveTheSameRows() throws IOException {
        Outcome.of(
                        "compare",
                        folder.resolve("plain.json"),
                        folder.resolve("out"),
                        "--threshold",
                        "300%",
                        "--fail-on",
                        "missing",
                        "--out",
                        folder.resolve("compared"))
                .expect(0);

        assertThat(CsvRows.of(folder.resolve("compared/verdicts.csv"))).hasSize(theirs.size());
    }

    @Test
    void eachMethodOfAGroupHasItsOwnVerdict(@TempDir Path own) throws Exception {
        String group = """
            @Benchmark @Group("store") @BenchmarkMode(Mode.AverageTime) public void read() throws Exception { Thread.sleep(%d); }
            @Benchmark @Group("store") @BenchmarkMode(Mode.AverageTime) public void write() throws Exception { Thread.sleep(200); }
            """;
        new Sources(own).benchmarks("Old.java", group.formatted(2));
        new Sources(own).benchmarks("New.java", group.formatted(40));

        new Jar(own)
                .run("compare Old.java New.java --threshold 100% --forks 4 --time 100ms --warmup 10ms --out out")
                .expect(1);

        assertThat(CsvRows.of(own.resolve("out/verdicts.csv")))
                .filteredOn(row -> row.get("verdict").equals("slower"))
                .singleElement()
                .extracting(row -> row.get("id"))
                .asString()
                .contains("Bench.store:read");
    }

    @Test
    void aBlockedThreadIsFreedWithoutATimeoutAndManyThreadsAreProfiled(@TempDir Path own) throws Exception {
        new Sources(own).benchmarks("Any.java", """
            @Benchmark @Group("blocked") public void waits(org.openjdk.jmh.infra.Control control) throws Exception {
                if (control.stopMeasurement) new java.util.concurrent.CountDownLatch(1).await();
                Thread.sleep(5);
            }
            @Benchmark @Group("blocked") public void slow() throws Exception { Thread.sleep(700); }
            @Benchmark @Threads(11) public long many() { return java.math.BigInteger.TEN.pow(300).longValue(); }
            """);
        Jar jar = new Jar(own);

        jar.run("bench Any.java --forks 1 --time 2s --warmup 0 --profile --out out")
                .expect(0);

        assertThat(jar.result().profiles()).hasSize(2);
        assertThat(Files.readString(own.resolve("out/report.md"))).contains("BigInteger.");
    }
}
