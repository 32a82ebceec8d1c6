package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.result.Fork;
import hashbench.result.Gap;
import hashbench.result.MadeUp;
import hashbench.result.ResultFile;
import hashbench.result.Run;
import hashbench.result.Turn;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Ordinary inputs from which it is easy to get a wrong answer, the wrong cause, or none. */
class OddInputTest {
    private Stored stored;

    @BeforeEach
    void prepare(@TempDir Path folder) {
        stored = new Stored(folder);
    }

    private Outcome run(String command, Path... inputs) {
        return inputs.length == 1
                ? Outcome.of(command, inputs[0], "--out", stored.out())
                : Outcome.of(command, inputs[0], inputs[1], "--out", stored.out());
    }

    private static String row(String jdk, String flag, int nanos) {
        return """
       {"benchmark": "p.A.b", "mode": "avgt", "threads": 1.0, "forks": 1, "jdkVersion": "%s", "jvmArgs": ["%s"],
        "primaryMetric": {"score": %d, "scoreError": 1, "scoreUnit": "ns/op"}}""".formatted(jdk, flag, nanos);
    }

    private Path json(String name, String... rows) throws IOException {
        return stored.file(name, "[" + String.join(",", rows) + "]");
    }

    @ParameterizedTest
    @CsvSource({"21.0.2, -Xmx1g", "17.0.9, -Xint"})
    void rowsThatCollideArePairedByTheirJvmAndNotByTheirPlace(String jdk, String flag) throws IOException {
        String usual = row("17.0.9", "-Xmx1g", 400);
        String other = row(jdk, flag, 200);
        run("compare", json("old.json", usual, other), json("new.json", other, usual))
                .expect(0);
        assertThat(stored.column("verdicts.csv", "verdict")).containsExactly("same", "same");
    }

    @Test
    void aFileOfOneJdkStillComparesWithAFileOfAnother() throws IOException {
        run("compare", json("old.json", row("17.0.9", "-Xmx1g", 200)), json("new.json", row("21.0.2", "-Xmx2g", 400)))
                .expect(1);
        assertThat(stored.column("verdicts.csv", "time-ratio")).containsExactly("2");
    }

    @Test
    void rowsThatNothingTellsApartGetNoVerdictFromTheirOrder() throws IOException {
        String slow = "a,avgt,1,5,400,1,ns/op";
        String fast = "a,avgt,1,5,200,1,ns/op";
        run("compare", stored.csv("old.csv", slow, fast), stored.csv("new.csv", fast, slow))
                .expect(3);
        assertThat(stored.column("verdicts.csv", "verdict")).containsOnly("inconclusive");
    }

    @ParameterizedTest
    @CsvSource({
        "thrpt, ops/ns, 0.000090, slower, 1",
        "avgt, s/op, 0.000090, faster, 0",
        "thrpt, ops/ns, 0.000000, inconclusive, 3"
    })
    void aScoreThatWasRoundedToZeroLiesBelowHalfItsLastDigit(
            String mode, String unit, String old, String verdict, int status) throws IOException {
        String row = "a," + mode + ",1,5,%s,0.000000," + unit;
        run("compare", stored.csv("old.csv", row.formatted(old)), stored.csv("new.csv", row.formatted("0.000000")))
                .expect(status);
        assertThat(stored.column("verdicts.csv", "verdict")).containsExactly(verdict);
    }

    @Test
    void aStoredCellThatFailedDoesNotPassTheGate() throws IOException {
        Run old = new MadeUp().cell("sha256", 100, 100).cell("md5", 50, 50).run();
        Run current = new MadeUp()
                .cell("sha256", 100, 100)
                .gap(MadeUp.key("md5"), Gap.Kind.FAILED, "it crashed")
                .run();
        assertThat(run("compare", stored.run("old", old), stored.run("new", current))
                        .expect(3)
                        .text())
                .contains("failed");
    }

    @Test
    void theDigitsOfAnyLocaleAreRead() throws IOException {
        run("report", stored.csv("arabic.csv", "a,avgt,١,٥,١٢٫٥٠٠٠٠٠,٠٫٢٥٠٠٠٠,ns/op"))
                .expect(0);
        assertThat(stored.column("summary.csv", "mean")).containsExactly("12.5");
    }

    @Test
    void anInfiniteScoreIsNotCalledUnknown() throws IOException {
        Path file = stored.csv("a.csv", "a,thrpt,1,5,7,1,ops/ns", "b,thrpt,1,5,Infinity,NaN,ops/ns");
        assertThat(run("report", file).expect(0).text())
                .contains("infinite", "too short to measure")
                .doesNotContain("NaN");
    }

    @ParameterizedTest
    @CsvSource({"--time, '1,250ms'", "--memory, '1,250MB'", "--budget, '1,250s'", "--warmup, '12,345ms'"})
    void aCommaBeforeThreeDigitsIsRefusedAsAmbiguous(String option, String value) {
        Outcome.of("--dry-run", option, value).expectRefusal(value, "ambiguous");
    }

    @Test
    @Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void absurdFiguresGiveAReportOrARefusalAndNoHang() throws IOException {
        List<Turn> absurd = List.of(new Turn(1_000_000_000_000_000L, 1_000_000_000, 0, 0, 0));
        Run fast = new MadeUp()
                .turns(MadeUp.key("sha256"), List.of(absurd, absurd))
                .cell("md5", 1, 2)
                .run();
        Fork negative = fast.forks().get(0).counting(Fork.PEAK_RSS_BYTES, -1);

        run("report", stored.run("negative", fast.withForks(List.of(negative)))).expectRefusal("negative");
        run("report", stored.run("fast", fast)).expect(0);
        assertThat(stored.out().resolve("charts/ranking.png")).isNotEmptyFile();
    }

    @Test
    void aFullDiskIsNamedWithWhatWasKept() throws IOException {
        Path result = stored.file(ResultFile.NAME, "{}");
        IOException full =
                new FileSystemException(result.resolveSibling("report.html").toString(), null, "the disk is full");
        assertThat(Failure.of(full, true)).contains("disk is full", "Free some space", result + " is kept whole");
    }
}
