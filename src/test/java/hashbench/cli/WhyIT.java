package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Findings from real JVMs. They are about what the JIT did, and no test here judges a speed. */
class WhyIT {
    private static final Pattern REPEATED = Pattern.compile("(?m)^( *)(\\d+) times: (.*)$");

    /** {@code mark} is the comment on the line that the finding must name, if it must name one. */
    private record Twin(String name, String kind, String mark, String detail) {}

    private static final List<Twin> TWINS = List.of(
            new Twin("hotLine", "hot-line", "the hot line", ""),
            new Twin("garbage", "allocation", "the garbage", "long[]"),
            new Twin("garbage", "collection", "the garbage", ""),
            new Twin("contention", "contention", "", "waits for a lock"),
            new Twin("compiled", "not-compiled", "", "over 8000 bytes"),
            new Twin("inlined", "not-inlined", "the call", "the limit is 325"),
            new Twin("targets", "megamorphic", "the many targets", "Step.apply"),
            new Twin("deoptimised", "deoptimised", "", "a branch that it had never taken"),
            new Twin("intrinsic", "intrinsic", "the intrinsic", "implCompress"),
            new Twin("vectors", "vectorised", "", "bits at once"));

    @TempDir
    Path folder;

    static Stream<String> jdks() {
        return Stream.of(
                System.getProperty("java.home"), Objects.requireNonNullElse(System.getenv("JAVA_HOME_25"), ""));
    }

    private static String twins() throws Exception {
        return REPEATED.matcher(IOUtils.resourceToString("/hashbench/why/Twins.txt", StandardCharsets.UTF_8))
                .replaceAll(line -> Matcher.quoteReplacement(IntStream.rangeClosed(1, Integer.parseInt(line.group(2)))
                        .mapToObj(count -> line.group(1) + line.group(3).replace("#", Integer.toString(count)))
                        .collect(Collectors.joining("\n"))));
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("jdks")
    void oneTwinGetsEachFindingAndTheOtherDoesNot(String jdk) throws Exception {
        assumeTrue(
                !jdk.isEmpty() && System.getProperty("os.arch").matches("amd64|x86_64"),
                "needs x86-64, and JAVA_HOME_25");
        List<String> source = Files.readAllLines(Files.writeString(folder.resolve("Twins.java"), twins()));
        new Jar(folder)
                .patientFor(Duration.ofMinutes(10))
                .run("bench Twins.java --forks 1 --schedule sequential --profile --out out --jvm", "tried=" + jdk)
                .expect(0);
        List<Map<String, String>> findings = CsvRows.of(folder.resolve("out/findings.csv"));
        SoftAssertions.assertSoftly(softly -> TWINS.forEach(twin -> {
            softly.assertThat(of(findings, twin.name() + "With", twin.kind()))
                    .as(twin.kind())
                    .anySatisfy(row -> {
                        assertThat(row.get("detail")).contains(twin.detail());
                        assertThat(source.get(Integer.parseInt(row.get("line")) - 1))
                                .contains(twin.mark());
                    });
            softly.assertThat(of(findings, twin.name() + "Without", twin.kind()))
                    .as(twin.kind())
                    .isEmpty();
        }));
        assertThat(findings).allSatisfy(row -> assertThat(row.get("method")).doesNotContain("jmh", "hashbench"));
        assertThat(folder.resolve("out/report.md")).content().contains("Nothing stands out");
        assertThat(folder.resolve("out/asm/Twins.vectorsWith.txt")).content().contains("a[i] += b[i] * 3;", "paddd");
    }

    private static List<Map<String, String>> of(List<Map<String, String>> findings, String method, String kind) {
        return findings.stream()
                .filter(row -> row.get("benchmark").equals("Twins." + method)
                        && row.get("kind").equals(kind))
                .toList();
    }

    private static String mixer(int padding) {
        return """
            public class Mixer {
                public static byte[] hash(byte[] message) {
                    int state = 1; // </script><b>
                    for (int i = 0; i < message.length; i++) {
                        state += mix(new int[] {message[i], i}); // password = "swordfish" in /home/maria/notes
                    }
                    return new byte[] {(byte) state, (byte) (state >> 8), (byte) (state >> 16), (byte) (state >> 24)};
                }

                static int mix(int[] pair) {
                    int x = pair[0] * 31 + pair[1];
                    if (x == -123456) { %s }
                    return x * x * x ^ (x * x >>> 7);
                }
            }
            """.formatted("x = x * 31 + (x >>> 3); ".repeat(padding));
    }

    /** The call makes its argument escape, which is a difference too large for any noise. */
    @Tag("slow")
    @Test
    void aLostInliningLeadsTheDifferenceAndReportMakesAllOfItAgain() throws Exception {
        Files.writeString(folder.resolve("Old.java"), mixer(20));
        Files.writeString(folder.resolve("New.java"), mixer(40));
        Jar jar = new Jar(folder);
        Outcome outcome = jar.run(
                        "compare Old.java New.java --sizes 10kB --forks 3 --time 100ms --profile --fail-on allocation --out out")
                .expect(1);
        assertThat(outcome.text()).contains("Mixer.mix was inlined and now is not: it grew past 325 bytes");
        jar.run("report out/result.json --out again").expect(0);
        try (Stream<Path> files = Files.walk(folder.resolve("out"))) {
            assertThat(files.filter(Files::isRegularFile)).allSatisfy(file -> {
                assertThat(file)
                        .content(StandardCharsets.ISO_8859_1)
                        .doesNotContain(
                                "swordfish", "maria", folder.getFileName().toString());
                Path name = folder.resolve("out").relativize(file);
                if (name.toString().matches("(flame|asm|findings).*")) {
                    assertThat(folder.resolve("again").resolve(name)).hasSameBinaryContentAs(file);
                }
            });
        }
        assertThat(folder.resolve("out/asm")).isDirectoryContaining("glob:**-old-and-new.txt");
        assertThat(folder.resolve("out/flame")).isDirectoryContaining("glob:**-difference.html");
        assertThat(folder.resolve("out/report.html"))
                .content()
                .contains("&lt;/script&gt;&lt;b&gt;")
                .doesNotContain("</script>");
    }

    @Test
    void aColdRunNamesItsStepsAndKeepsWhatAFlagPrints() throws Exception {
        Outcome outcome = new Jar(folder)
                .run(
                        "-a sha256 --sizes 10kB --loops 20 --warmup 0 --forks 1 --profile --jvm-args jit=-XX:+PrintCompilation --out out")
                .expect(0);
        assertThat(CsvRows.column(folder.resolve("out/charts/steps.csv"), "name"))
                .containsSubsequence("interpreted", "C1", "C2");
        assertThat(outcome.text()).contains("printed/sha256-bc.txt");
        assertThat(folder.resolve("out/printed/sha256-bc.txt")).content().contains("SHA256Digest::processBlock");
    }
}
