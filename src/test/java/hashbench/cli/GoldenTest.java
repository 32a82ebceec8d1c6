package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.result.Axis;
import hashbench.result.Host;
import hashbench.result.Key;
import hashbench.result.MadeUp;
import hashbench.result.ResultFile;
import hashbench.result.Run;
import hashbench.study.Studies;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Holds each kind of page, in every format, against the files in {@code src/test/resources/golden}.
 * After a change that is meant, {@code mvn test -Dtest=GoldenTest -Dgolden.renew} renews them, and git shows the difference.
 */
class GoldenTest {
    private static final Path GOLDEN = Path.of("src/test/resources/golden");
    private static final Path SAMPLES = Path.of("src/test/resources/hashbench/result");

    /** A heat map's numbers would be most of all the files. */
    private static final int MAX_CHART_LINES = 30;

    private static final String PAPER = """
        id: made-up
        title: Made up
        citation: A made-up paper.
        parts:
          - {name: a, run: {algorithms: [sha256, blake3, md5], sizes: [64, 1KiB, 1MB]}}
        published:
          - {source: Table 1, metric: throughput, cells: {algorithm: sha256}, by: size, values: {64: 90, 1MB: 200}}
          - {source: Table 2, metric: time, unit: us, cells: {algorithm: md5, size: 64}, value: 1.5, repeats: [1, 2]}
        views:
          - {title: By size, show: [table, lines], metric: throughput, rows: size}
          - {title: Short, show: [bars, repeats], metric: time, cells: {size: 64, provider: bc}}
          - {title: Long, show: table, metric: [rate, allocation], cells: {size: 1MB}}
        claims:
          - {id: twice, says: BLAKE3 is twice as fast., source: Table 1, metric: throughput, of: {algorithm: blake3, size: 1MB}, over: {algorithm: sha256, provider: bc}, about: 2}
          - {id: always, says: BLAKE3 beats MD5., source: Section 2, metric: time, of: {algorithm: blake3}, over: {algorithm: md5}, below: 1}
          - {id: secure, says: It is secure., untestable: No benchmark can tell.}
        """;

    enum PageKind {
        RUN,
        SWEEP,
        SCALING,
        RANKS,
        BENCH,
        PARAMETERS,
        COMPARISON,
        COMPARED_RUNS,
        COMPARED_FILES,
        STUDY,
        LAB,
        CLASS,
        QUALITY,
        JMH_FILE,
        JMH_SWEEP,
        PROFILE,
        MARKING
    }

    private Stored stored;

    @BeforeEach
    void prepare(@TempDir Path folder) {
        stored = new Stored(folder);
    }

    @ParameterizedTest
    @EnumSource
    void thePageIsAsItWas(PageKind kind) throws IOException {
        Outcome outcome = Outcome.of(Stream.concat(command(kind).stream(), Stream.of("--latex", "--out", stored.out()))
                .toArray());
        Map<String, String> made = textsIn(stored.out());
        made.put("terminal.txt", tidy("exit " + outcome.status() + "\n" + outcome.err() + outcome.out()));

        Path golden = GOLDEN.resolve(kind.name().toLowerCase(Locale.ROOT).replace('_', '-'));
        if (Boolean.getBoolean("golden.renew")) {
            FileUtils.deleteDirectory(golden.toFile());
            for (Map.Entry<String, String> file : made.entrySet()) {
                new Stored(golden).file(file.getKey(), file.getValue());
            }
        }
        Map<String, String> expected = textsIn(golden);
        assertThat(made.keySet()).isEqualTo(expected.keySet()).contains("report.html", "tables.tex", "summary.csv");
        expected.forEach((name, text) -> assertThat(made.get(name)).as(name).isEqualTo(text));
    }

    private List<Object> command(PageKind kind) throws IOException {
        return switch (kind) {
            case RUN -> report(SAMPLES.resolve("schema-1.json"));
            case SWEEP -> report(stored.run("sweep", sweep().run()));
            case SCALING -> report(stored.run("scaling", scaling()));
            case PROFILE -> report(SAMPLES.resolve("schema-1-findings.json"));
            case MARKING -> report(SAMPLES.resolve("schema-1-marking.json"));
            case RANKS -> report(SAMPLES.resolve("schema-1-ranks.json"));
            case BENCH -> report(SAMPLES.resolve("schema-1-benchmarks.json"));
            case PARAMETERS -> report(stored.run("parameters", parameters()));
            case COMPARISON -> report(SAMPLES.resolve("schema-1-compared.json"));
            case COMPARED_RUNS ->
                List.of(
                        "compare",
                        stored.run(
                                "old",
                                new MadeUp()
                                        .cell("sha256", 100, 101, 99)
                                        .cell("md5", 50, 60, 55)
                                        .cell("sha512", 70, 71)
                                        .run()),
                        stored.run(
                                "new",
                                new MadeUp()
                                        .cell("sha256", 130, 131, 129)
                                        .cell("md5", 58, 52, 66)
                                        .run()));
            case COMPARED_FILES ->
                List.of(
                        "compare",
                        stored.csv("old.csv", "p.A.get,thrpt,1,5,100,1,ops/s", "p.A.put,avgt,2,5,100,9,ns/op"),
                        stored.csv("new.csv", "p.A.get,thrpt,1,5,200,1,ops/s", "p.A.put,avgt,2,5,0.11,0.01,us/op"));
            case STUDY -> report(stored.run("study", Studies.part(PAPER, "a", "first", sweep().run())));
            case LAB -> report(SAMPLES.resolve("schema-1-study.json"));
            case CLASS -> report(handIns());
            case QUALITY -> List.of("quality", "-a", "crc32,md5", "--samples", 256, "--payloads", "random");
            case JMH_FILE -> report(SAMPLES.resolve("jmh.json"));
            case JMH_SWEEP ->
                report(stored.file(
                        "sweep.csv",
                        Stored.HEADING + ",Param: n\n"
                                + Stream.of(1, 10, 100)
                                        .map(n -> "p.A.copy,avgt,1,5,%d,2,ns/op,%d\np.A.fill,avgt,1,5,%d,1,ns/op,%2$d\n"
                                                .formatted(10 + 3 * n, n, 20 + n))
                                        .collect(Collectors.joining())));
        };
    }

    private static List<Object> report(Path input) {
        return List.of("report", input);
    }

    /** Three forks that differ by a few percent. */
    private static double[] about(double nanos) {
        return new double[] {nanos, nanos * 1.02 + 3, nanos * 0.99};
    }

    private static MadeUp sweep() {
        MadeUp run = new MadeUp();
        for (int size : List.of(64, 1024, 1_000_000)) {
            Key cell = MadeUp.key("sha256").with(Axis.SIZE, size);
            run.cell(cell, about(100 + 4.0 * size))
                    .cell(cell.with(Axis.PROVIDER, "jdk"), about(900 + 2.5 * size))
                    .cell(cell.with(Axis.ALGORITHM, "blake3"), about(500 + 2.0 * size))
                    .cell(cell.with(Axis.ALGORITHM, "md5"), about(50 + 2.2 * size));
        }
        return run;
    }

    private static Run scaling() {
        MadeUp run = new MadeUp();
        for (int threads : List.of(1, 2)) {
            for (int loops : List.of(100, 1000)) {
                run.cell(
                        MadeUp.key("sha256").with(Axis.THREADS, threads).with(Axis.LOOPS, loops),
                        about(1e6 + 3e6 / threads + 2e7 / loops));
            }
        }
        return run.run();
    }

    private static Run parameters() {
        MadeUp run = new MadeUp();
        for (int n : List.of(1, 10, 100)) {
            Key cell = Key.EMPTY
                    .with("benchmark", "p.A.copy")
                    .with("mode", "avgt")
                    .with(Axis.THREADS, 1)
                    .with("n", n);
            run.cell(cell, about(10 + 3 * n)).cell(cell.with("benchmark", "p.A.fill"), about(20 + n));
        }
        return run.run();
    }

    private Path handIns() throws IOException {
        String lab = Studies.withClaim(
                "ask: 'How much?', metric: time, of: {algorithm: sha256}, over: {algorithm: blake3}, above: 1.5");
        for (String name : List.of("ada", "bob")) {
            Host host = new Host(name.equals("ada") ? "Fast CPU" : "Slow CPU", 2, 1L << 30, "Linux", null);
            double sha256 = name.equals("ada") ? 120 : 400;
            MadeUp run = new MadeUp().on(host).cell("sha256", about(sha256)).cell("blake3", about(100 + sha256 / 10));
            stored.run("class/" + name + "/lab", Studies.part(lab, "a", name, run.run()));
            stored.run("class/" + name + "/run", run.run());
        }
        return stored.file("class/cy.pdf", "an essay").getParent();
    }

    /** Pictures depend on the machine's fonts, so a chart's numbers stand for it. */
    private static Map<String, String> textsIn(Path folder) throws IOException {
        Map<String, String> texts = new TreeMap<>();
        for (File file :
                FileUtils.listFiles(folder.toFile(), new String[] {"txt", "md", "html", "tex", "csv", "json"}, true)) {
            String name = folder.relativize(file.toPath()).toString().replace('\\', '/');
            // A flame graph is mostly its library's page.
            if (!name.equals(ResultFile.NAME) && !name.startsWith("flame/")) {
                texts.put(
                        name,
                        tidy(Files.readString(file.toPath()))
                                .lines()
                                .limit(name.startsWith("charts/") ? MAX_CHART_LINES : Long.MAX_VALUE)
                                .collect(Collectors.joining("\n", "", "\n")));
            }
        }
        return texts;
    }

    private static String tidy(String text) {
        return text.replace("\r\n", "\n")
                .replaceAll("(?m)^\\d+%, .*\n", "")
                .replaceAll("(?m)^Report: .*", "Report: PATH")
                .replaceAll("base64,[^\"]*", "PICTURE")
                .replaceAll("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}", "ID");
    }
}
