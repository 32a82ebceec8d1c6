package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.digest.Streams;
import hashbench.usercode.NaiveProvider;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What can be told of a user's code without a fork. */
class OwnCodeTest {
    private static final String SHA256_OF_ABC = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";

    @TempDir
    Path folder;

    private Sources sources;
    private Path abc;

    @BeforeEach
    void prepare() throws IOException {
        sources = new Sources(folder);
        abc = sources.write("abc.txt", "abc");
    }

    @Test
    void theLabsHandoutIsSha256WhateverItsFileIsCalledOrEncodedAs() throws IOException {
        Path file = sources.write(
                "my copy (1).java", "\uFEFF" + NaiveProvider.source().replace("\n", "\r\n"));

        assertThat(Outcome.of("digest", "--library", "mine=" + file, abc)
                        .expect(0)
                        .out())
                .contains(SHA256_OF_ABC + " ");
    }

    @Test
    void aWrongHashIsShownItsShortestWrongMessage() throws IOException {
        Path file = sources.sha256("Wrong.java", "return sha(m.length % 64 == 56 ? new byte[1] : m);");

        Outcome outcome = Outcome.of("digest", "--library", "mine=" + file, abc).expect(3);

        assertThat(outcome.err()).contains("wrong digest for the message of 56 bytes");
        assertThat(outcome.out()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            return new byte[] {(byte) calls++};                | and then 01 for the empty message
            if (m.length > 2) m[2] = 0; return new byte[4];    | changed the message that it was given for the message of 3 bytes that is 808182
            return new byte[1 + m.length / 5];                 | another length for the message of 5 bytes
            return new byte[] {m.length < 9 ? 0 : m[9]};       | ArrayIndexOutOfBoundsException
            return null;                                       | no digest
            """)
    void aHashOfItsOwnMustGiveTheSameDigestTwice(String body, String message) throws IOException {
        Path file = sources.hash("Own.java", "static int calls;", body);

        assertThat(Outcome.of("digest", "--library", "mine=" + file, abc)
                        .expect(3)
                        .err())
                .contains(message);
    }

    @Test
    void qualityFailsAWeakDesignAndRecordsItsSourceButNoPath() throws IOException {
        Path file = sources.hash("Own.java", "", "return java.util.Arrays.copyOf(m, 8);");
        Path out = folder.resolve("out");

        Outcome.of("quality", "--library", "mine=" + file, "--samples", 256, "--payloads", "random", "--out", out)
                .expect(1);

        assertThat(CsvRows.column(out.resolve("summary.csv"), "algorithm")).containsOnly("mine");
        assertThat(out.resolve("result.json"))
                .content()
                .contains(Streams.sha256(file))
                .doesNotContain(folder.getFileName().toString());
    }

    @Test
    void qualityTellsTwoLibrariesOfOneAlgorithmApart() throws IOException {
        Path file = sources.hash(
                "Md5.java",
                "public static final String ALGORITHM = \"MD5\";",
                "return java.security.MessageDigest.getInstance(\"MD5\").digest(m);");
        Path out = folder.resolve("out");
        Outcome outcome = Outcome.of(
                "quality",
                "-a",
                "md5",
                "--library",
                "mine=" + file,
                "--samples",
                256,
                "--payloads",
                "random",
                "--out",
                out);
        assertThat(outcome.text()).contains("(bc)", "(mine)");
        assertThat(CsvRows.column(out.resolve("verdicts.csv"), "id"))
                .doesNotHaveDuplicates()
                .anyMatch(id -> id.startsWith("md5@mine/"));
    }

    @Test
    void planningRunsNoneOfTheCodeAndMeasuresWhatTheFileImplements() throws IOException {
        Path trace = folder.resolve("ran");
        Path file = sources.hash(
                "Md5.java",
                "public static final String ALGORITHM = \"MD5\"; static { new java.io.File(\"%s\").mkdir(); }"
                        .formatted(trace.toString().replace('\\', '/')),
                "return m;");

        assertThat(Outcome.of("--library", "mine=" + file, "--loops", 10, "--dry-run")
                        .expect(0)
                        .text())
                .contains("2 cells", "algorithm md5 provider bc, mine");
        assertThat(trace).doesNotExist();
    }

    @Test
    void aHashSeesItsClassPathAndNoneOfOurLibraries() throws IOException {
        Path file = sources.hash("Uses.java", "", "return org.bouncycastle.util.Pack.intToBigEndian(m.length);");
        Path library = Path.of("target/test-jars/bcprov-jdk15on-1.66.jar");

        Outcome.of("digest", "--library", "mine=" + file, abc).expectRefusal("Uses.java:3", "--classpath");
        assertThat(Outcome.of("digest", "--library", "mine=" + file, "--classpath", library, abc)
                        .expect(0)
                        .out())
                .contains("00000003 ");
    }

    @Test
    void faultsInAHashsFileAreRefusedWithTheirRemedy() throws IOException {
        refuseHash(sources.sha256("Typo.java", "return sha(m)"), "Typo.java:3: ';' expected");
        refuseHash(
                sources.write("None.java", "class None { byte[] hash(byte[] m) { return m; } }"),
                "public static byte[] hash");
        refuseHash(
                sources.hash("Odd.java", "public static final String ALGORITHM = \"SHA-257\";", "return m;"),
                "Did you mean sha256");
        refuseHash(sources.hash("Late.java", "static String ALGORITHM = \"MD5\";", "return m;"), "must be a constant");
        Outcome.of("--library", "SHA-256=" + sources.hash("Own.java", "", "return m;"))
                .expectRefusal("name is taken");
        Outcome.of("--classpath", folder).expectRefusal("--classpath is for a hash in a .java file");
    }

    private static void refuseHash(Path file, String message) {
        Outcome.of("--library", "mine=" + file).expectRefusal(message);
    }

    @Test
    void parametersThreadsAndPatternsMakeTheCells() throws IOException {
        sources.benchmarks("deep/down/Any.java", """
                @Param({"1", "2"}) String size;
                @Benchmark public int one() { return 1; }
                @Benchmark @Threads(3) @Warmup(iterations = 1) public int two() { return 2; }
                @Benchmark public int three() { return 3; }
                """);

        Outcome outcome = Outcome.of(
                        "bench",
                        folder,
                        "--include",
                        "^Bench.one",
                        "--include",
                        "two",
                        "--param",
                        "size=a b,c,",
                        "--dry-run")
                .expect(0);

        assertThat(outcome.text()).contains("6 cells", "Bench.one, Bench.two", "threads 1, 3", "size a b, c,");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        @Warmup(iterations = 4, time = 2) @Measurement(iterations = 2, time = 3) | --seed 1     | 4 x 2 s of warm-up and 2 x 3 s of measuring (as declared)
        @Warmup(iterations = 2) @Measurement(time = 1)                           | --seed 1     | 2 x 10 s of warm-up and 5 x 1 s of measuring (as declared)
        @Threads(1)                                                              | --seed 1     | 6 x 500 ms of warm-up and 3 x 1 s of measuring (none is declared)
        @Warmup(iterations = 4, time = 2) @Measurement(iterations = 2, time = 3) | --time 50ms  | 4 x 2 s of warm-up (as declared) and 2 x 50 ms of measuring (cut from the declared 2 x 3 s)
        @Warmup(iterations = 4, time = 2) @Measurement(iterations = 2, time = 3) | --warmup 0   | no warm-up (cut from the declared 4 x 2 s) and 2 x 3 s
        @Warmup(iterations = 4, time = 2) @Measurement(iterations = 2, time = 3) | --quick      | 4 x 250 ms of warm-up (cut from the declared 4 x 2 s) and 2 x 100 ms
        @Warmup(iterations = 0) @Measurement(iterations = 1, time = 1)           | --quick      | no warm-up (as declared) and 200 ms
        @BenchmarkMode(Mode.SingleShotTime)                                      | --quick      | no warm-up and 1 shot of measuring (as declared)
        @BenchmarkMode(Mode.SingleShotTime) @Measurement(batchSize = 9)          | --time 1s    | no warm-up and 1 shot of 9 calls
        """)
    void theUsersLengthsComeFirstAndThenTheAuthors(String annotations, String option, String lengths)
            throws IOException {
        Path file = sources.benchmarks("Any.java", "@Benchmark " + annotations + " public void one() {}");

        assertThat(Outcome.of(Stream.concat(Stream.of("bench", file, "--dry-run"), Stream.of(option.split(" ", -1)))
                                .toArray())
                        .expect(0)
                        .text())
                .contains(lengths);
    }

    @Test
    void eachModeIsACell() throws IOException {
        Path file = sources.benchmarks("Any.java", "@Benchmark @BenchmarkMode(Mode.All) public void one() {}");

        assertThat(Outcome.of("bench", file, "--dry-run").expect(0).text())
                .contains("4 cells", "thrpt, avgt, sample, ss");
    }

    @Test
    void aRunOfTheLastReleaseIsNeitherResumedNorJudgedAgainstANewOne() throws IOException {
        Path old = Path.of("src/test/resources/hashbench/result/schema-1-benchmarks-overruled.json");
        Path current = old.resolveSibling("schema-1-benchmarks.json");

        assertThat(Outcome.of("report", old, "--out", folder.resolve("again"))
                        .expect(0)
                        .text())
                .contains("store, 2 threads")
                .doesNotContain("Score");
        Outcome.of("compare", old, old, "--out", folder.resolve("same")).expect(0);
        Outcome.of("compare", old, current)
                .expectRefusal("overruled.json is from an earlier hashbench", "Measure that version again");
        Path file = sources.benchmarks("Any.java", "@Benchmark public void one() {}");
        Outcome resumed = Outcome.of("bench", file, "--resume", "--out", folder.resolve("again"))
                .expect(2);
        assertThat(resumed.err()).contains("cannot resume", "an earlier hashbench");
    }

    @Test
    void storedBenchmarksKeepTheirModesMethodsAndPercentiles() throws IOException {
        Path out = folder.resolve("out");

        assertThat(Outcome.of("report", "src/test/resources/hashbench/result/schema-1-benchmarks.json", "--out", out)
                        .expect(0)
                        .text())
                .contains("store:read, 2 threads", "ops/s", "ms/op", "whole: several threads");
        assertThat(CsvRows.of(out.resolve("summary.csv")))
                .extracting(row -> row.get("benchmark") + " " + row.get("metric") + " " + row.get("unit"))
                .contains("Bench.store:read time ns/op", "Bench.store:write time ns/op", "Bench.latency p0.99 ns/op");
    }

    @Test
    void faultsInBenchmarksAreRefusedWithTheirRemedy() throws IOException {
        Path good = sources.benchmarks("Good.java", "@Param(\"1\") int n; @Benchmark public int one() { return n; }");
        Path hash = sources.sha256("Hash.java", "return sha(m);");

        Outcome.of("bench", hash).expectRefusal("has no benchmarks", "--library");
        Outcome.of("bench", sources.benchmarks("Shy.java", "@Benchmark int one() { return 1; }"))
                .expectRefusal("Shy.java:3", "public");
        Outcome.of("bench", good, "--param", "m=1").expectRefusal("--param m", "They have n");
        Outcome.of("bench", good, "--include", "two").expectRefusal("matches no benchmark", "Bench.one");
        Outcome.of("bench", good, "--include", "*").expectRefusal("no regular expression");
        Outcome.of("bench", sources.write("broken.jar", "no zip")).expectRefusal("cannot use", "broken.jar");
        Outcome.of("bench", folder.resolve("Absent.java")).expectRefusal("no such file");
        Outcome.of("compare", good, hash).expectRefusal("Give two of a kind");
        Outcome.of("compare", good, good, "--loops", 5).expectRefusal("--loops does not go with JMH benchmarks");
        Outcome.of("compare", hash, sources.hash("Own.java", "", "return m;"))
                .expectRefusal("Own.java is a hash of its own");
    }
}
