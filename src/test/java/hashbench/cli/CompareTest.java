package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hashbench.result.Host;
import hashbench.result.MadeUp;
import hashbench.result.ResultFile;
import hashbench.result.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompareTest {
    private Stored stored;

    @BeforeEach
    void prepare(@TempDir Path folder) {
        stored = new Stored(folder);
    }

    private Outcome compare(Path before, Path after, String... options) {
        return Outcome.of(Stream.concat(Stream.of("compare", before, after, "--out", stored.out()), Stream.of(options))
                .toArray());
    }

    private List<String> verdicts() throws IOException {
        return stored.column("verdicts.csv", "verdict");
    }

    @Test
    void aHigherRateIsFasterAndAHigherTimeIsSlower() throws IOException {
        compare(
                        stored.csv("old.csv", "a,thrpt,1,5,100,1,ops/s", "b,avgt,1,5,100,1,ns/op"),
                        stored.csv("new.csv", "a,thrpt,1,5,200,1,ops/s", "b,avgt,1,5,0.2,0.001,us/op"))
                .expect(1);
        assertThat(CsvRows.of(stored.out().resolve("verdicts.csv")))
                .extracting(row -> row.get("id"), row -> row.get("verdict"), row -> row.get("time-ratio"))
                .containsExactly(
                        tuple("benchmark=b mode=avgt threads=1", "slower", "2"),
                        tuple("benchmark=a mode=thrpt threads=1", "faster", "0.5"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            slower               | a,avgt,1,5,106,10,ns/op | 0
            slower,inconclusive  | a,avgt,1,5,106,10,ns/op | 1
            missing              | a,avgt,1,5,200,1,ns/op  | 1
            inconclusive         | a,avgt,1,5,200,1,ns/op  | 0
            """)
    void failOnChoosesWhatGivesExit1(String failOn, String row, int status) throws IOException {
        Path before = stored.csv("old.csv", "a,avgt,1,5,100,1,ns/op", "gone,avgt,1,5,100,1,ns/op");

        Outcome outcome =
                compare(before, stored.csv("new.csv", row), "--fail-on", failOn).expect(status);

        assertThat(outcome.err().contains("Exit status 1")).isEqualTo(status == 1);
    }

    @ParameterizedTest
    @CsvSource({"1040, 0", "1100, 1"})
    void garbageFailsTheGateOnlyBeyondTheThreshold(int bytes, int status) throws IOException {
        String time = "a,avgt,1,5,100,1,ns/op";
        String garbage = "a:gc.alloc.rate.norm,avgt,1,5,%d,1,B/op";

        compare(
                        stored.csv("old.csv", time, garbage.formatted(1000)),
                        stored.csv("new.csv", time, garbage.formatted(bytes)),
                        "--fail-on",
                        "allocation")
                .expect(status);

        assertThat(verdicts()).containsExactly("same");
    }

    @Test
    void aGainIsTheHeadlineAndReportGivesTheVerdictsOfTheStoredThreshold() throws IOException {
        Path before = stored.csv("old.csv", "a,avgt,1,5,280,1,ns/op", "b,avgt,1,5,100,1,ns/op");
        Path after = stored.csv("new.csv", "a,avgt,1,5,100,1,ns/op", "b,avgt,1,5,110,1,ns/op");
        Path again = stored.folder().resolve("again");

        assertThat(compare(before, after, "--threshold", "20%").expect(0).text())
                .contains("Faster: a now has 2.80x");
        Outcome.of("report", stored.out(), "--out", again).expect(0);

        assertThat(CsvRows.column(again.resolve("verdicts.csv"), "verdict")).containsExactly("faster", "same");
    }

    @Test
    void noiseIsNoRegression() throws IOException {
        compare(stored.csv("old.csv", "a,avgt,1,5,100,10,ns/op"), stored.csv("new.csv", "a,avgt,1,5,106,10,ns/op"))
                .expect(3);
        assertThat(verdicts()).containsExactly("inconclusive");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "NaN", "\"NaN\""})
    void anUnknownErrorGivesNoIntervalAndNoVerdict(String error) throws IOException {
        compare(
                        stored.csv("old.csv", "a,avgt,1,5,100,1,ns/op"),
                        stored.csv("new.csv", "a,avgt,1,1,900," + error + ",ns/op"))
                .expect(3);
        assertThat(verdicts()).containsExactly("inconclusive");
        assertThat(stored.column("verdicts.csv", "low")).containsExactly("");
        assertThat(stored.column("summary.csv", "high")).containsExactly("101", "");
    }

    @Test
    void unmatchedRowsAreListedAndLeftOutOfTheOverallChange() throws IOException {
        Outcome outcome = compare(
                        stored.csv(
                                "old.csv",
                                "a,avgt,1,5,100,1,ns/op",
                                "b,avgt,1,5,400,1,ns/op",
                                "slow,avgt,1,5,9000,1,ns/op"),
                        stored.csv(
                                "new.csv",
                                "a,avgt,1,5,100,1,ns/op",
                                "b,avgt,1,5,100,1,ns/op",
                                "fresh,avgt,1,5,1,0.1,ns/op"))
                .expect(3);
        assertThat(verdicts()).containsExactly("faster", "same", "missing", "missing");
        assertThat(outcome.text())
                .contains("slow: not in new", "fresh: not in old", "2 cells that both sides have, new takes 0.500x");
    }

    @Test
    void storedRunsAreNeverPairedAndTheirDifferencesAreNamed() throws IOException {
        Run before = new MadeUp().cell("sha256", 100, 150, 300).run();
        Run after = new MadeUp()
                .on(new Host("Other CPU", 4, 1, "Linux", null))
                .cell("sha256", 120, 180, 360)
                .run();
        Path current = stored.run("new", after);
        Path file = current.resolve(ResultFile.NAME);
        Files.writeString(
                file, Files.readString(file).replace("Test VM 17", "Test VM 25").replace("abab", "cdcd"));
        Outcome outcome = compare(stored.run("old", before), current).expect(3);
        assertThat(verdicts()).containsExactly("inconclusive");
        assertThat(outcome.err()).contains("the machine differs", "the JVM differs", "the payload differs");
        assertThat(outcome.text()).contains("unlike CPUs");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "5% | 1 | slower",
                "7,5 % | 1 | slower",
                "10,1% | 0 | inconclusive",
                "9,9% | 3 | inconclusive",
                "20% | 0 | same"
            })
    void theThresholdDecides(String threshold, int status, String verdict) throws IOException {
        Outcome outcome = compare(
                        stored.run(
                                "old",
                                new MadeUp().cell("sha256", 100, 100.5, 99.5).run()),
                        stored.run(
                                "new",
                                new MadeUp().cell("sha256", 110, 110.5, 109.5).run()),
                        "--threshold",
                        threshold)
                .expect(status);
        assertThat(verdicts()).containsExactly(verdict);
        assertThat(outcome.err()).doesNotContain("differs");
    }

    @Test
    void aGateThatComparedNothingDoesNotPass() throws IOException {
        Outcome outcome = compare(
                        stored.csv("old.csv", "a,avgt,1,5,1,0.1,ns/op"),
                        stored.csv("new.csv", "b,avgt,1,5,1,0.1,ns/op"))
                .expect(2);
        assertThat(outcome.err()).contains("no cell in common");
    }

    @Test
    void theMarkdownFitsAPullRequestComment() throws IOException {
        String name = "_".repeat(300);
        compare(
                        stored.csv(
                                "old.csv",
                                IntStream.range(0, 600)
                                        .mapToObj(i -> i + name + ",avgt,1,5,100,1,ns/op")
                                        .toArray(String[]::new)),
                        stored.csv(
                                "new.csv",
                                IntStream.range(300, 900)
                                        .mapToObj(i -> i + name + ",avgt,1,5,200,1,ns/op")
                                        .toArray(String[]::new)))
                .expect(1);
        assertThat(stored.out().resolve("report.md"))
                .content()
                .hasSizeLessThan(65_536)
                .contains("first 40 of 300")
                .doesNotContain("![");
        assertThat(verdicts()).hasSize(900);
    }

    @Test
    void badInputIsRefusedBeforeAnythingIsWritten() throws IOException {
        Path csv = stored.csv("a.csv", "a,avgt,1,5,100,1,ns/op");
        Path run = stored.run("class/a", new MadeUp().cell("md5", 1).run());
        stored.run("class/b", new MadeUp().cell("md5", 2).run());
        compare(csv, csv, "--threshold", "0.05").expectRefusal("ambiguous", "5%");
        compare(csv, csv, "--fail-on", "slow").expectRefusal("--fail-on", "slower");
        compare(csv, csv, "--fail-on", "allocation").expectRefusal("-prof gc");
        compare(csv, csv, "--forks", "3").expectRefusal("--forks", "two jars");
        compare(csv, run).expectRefusal("two of a kind");
        compare(run, run.getParent()).expectRefusal("holds 2 results");
        compare(csv, Path.of("new.jar")).expectRefusal("two of a kind");
        compare(Path.of("old.jar"), Path.of("new.jar")).expectRefusal("hashbench: old.jar: no such file");
        assertThat(stored.out()).doesNotExist();
    }
}
