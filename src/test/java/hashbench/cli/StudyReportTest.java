package hashbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import hashbench.result.Host;
import hashbench.result.MadeUp;
import hashbench.result.Run;
import hashbench.result.Shard;
import hashbench.result.StudyPart;
import hashbench.study.Studies;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StudyReportTest {
    private static final Path FROZEN = Path.of("src/test/resources/hashbench/result/schema-1-study.json");
    private static final String LAB = Studies.withClaim(
            "ask: 'How much?', metric: time, of: {algorithm: sha256}, over: {algorithm: blake3}, above: 1.5,"
                    + " because: 'It took {of}, not {over}.', otherwise: Perhaps noise.");

    @TempDir
    Path folder;

    private Stored stored;

    @BeforeEach
    void prepare() {
        stored = new Stored(folder);
    }

    private static Run attempt(String file, String cpu, double sha256) {
        Run run = new MadeUp()
                .on(new Host(cpu, 2, 1L << 30, "Linux", null))
                .cell("sha256", sha256, sha256)
                .cell("blake3", 100, 100)
                .run();
        return Studies.part(file, "a", run.id(), run);
    }

    @Test
    void aLabExplainsWithTheStudentsOwnNumbers() throws IOException {
        assertThat(Outcome.of("report", stored.run("ada", attempt(LAB, "Fast", 400)), "--out", stored.out())
                        .expect(0)
                        .text())
                .contains(
                        "How much?",
                        "3.00x 4.00x (4.00 to 4.00)",
                        "It took 400 ns, not 100 ns.",
                        "The answer here is 4.00x (4.00 to 4.00). Your prediction was off: 25% too low.")
                .doesNotContain("Perhaps noise");
    }

    @Test
    void anEffectThatDoesNotShowIsNotExplainedAsIfItHad() throws IOException {
        assertThat(Outcome.of("report", stored.run("ada", attempt(LAB, "Fast", 100)), "--out", stored.out())
                        .expect(0)
                        .text())
                .contains("The effect did not show on this machine. Perhaps noise.")
                .doesNotContain("It took");
    }

    @Test
    void aRatioOfCellsThatRanApartWarnsOfDrift() throws IOException {
        Run apart = new MadeUp()
                .sequential()
                .cell("sha256", 400, 400)
                .cell("blake3", 100, 100)
                .run();
        stored.run("class/ada", attempt(LAB, "Test CPU", 400));
        stored.run("class/bob", Studies.part(LAB, "a", "apart", apart));

        Outcome.of("report", folder.resolve("class"), "--out", stored.out()).expect(0);

        assertThat(stored.column("verdicts.csv", "note"))
                .extracting(note -> note.contains("drift"))
                .containsExactly(false, true);
    }

    @Test
    void aClassIsShownMachineByMachine() throws IOException {
        stored.run("class/ada", attempt(LAB, "Fast", 400));
        stored.run("class/bob", attempt(LAB, "Fast", 300));
        stored.run("class/cy", attempt(LAB, "Slow", 100));

        for (int again = 0; again < 2; again++) {
            assertThat(Outcome.of("report", folder.resolve("class"), "--out", stored.out())
                            .expect(0)
                            .text())
                    .contains(
                            "0 of 1 effect showed in all 3 results",
                            "holds in 2 of 3, with figures from 1.00x to 4.00x");
        }
        assertThat(stored.column("verdicts.csv", "source")).containsExactly("ada", "bob", "cy");
        assertThat(stored.column("verdicts.csv", "verdict")).containsExactly("holds", "holds", "fails");
    }

    @Test
    void aCopiedHandInCountsOnceAndIsNamed() throws IOException {
        stored.file("class/ada/result.json", Files.readString(FROZEN));
        stored.file("class/bob/result.json", Files.readString(FROZEN));

        assertThat(Outcome.of("report", folder.resolve("class"), "--out", stored.out())
                        .expect(0)
                        .err()
                        .lines())
                .containsExactly("Note: bob and ada are the same run, which counts once.");
    }

    @Test
    void ranksOnDifferentMachinesAreNotPassedOffAsOne() throws IOException {
        Host idle = new Host("Idle CPU", 2, 1L << 30, "Linux", null);
        MadeUp busy = new MadeUp()
                .rank(new Shard(1, 2, "plan", null, null))
                .cell("sha256", 400, 400)
                .cell("blake3", 100, 100);
        stored.run(
                "job/rank-0",
                Studies.part(
                        LAB,
                        "a",
                        StudyPart.SHARDED,
                        new MadeUp()
                                .on(idle)
                                .rank(new Shard(0, 2, "plan", null, null))
                                .run()));
        stored.run("job/rank-1", Studies.part(LAB, "a", StudyPart.SHARDED, busy.run()));

        Outcome.of("report", folder.resolve("job"), "--out", stored.out()).expect(0);

        assertThat(stored.out().resolve("report.md"))
                .content(UTF_8)
                .contains("Test CPU")
                .doesNotContain("Idle CPU");
    }

    @Test
    void aHandInWithADamagedLabIsNamedAndSkipped() throws IOException {
        stored.run("class/ada", attempt(LAB, "Fast", 400));
        stored.run("class/bob", attempt(LAB.replace("metric", "metre"), "Fast", 300));

        Outcome outcome = Outcome.of("report", folder.resolve("class"), "--out", stored.out())
                .expect(2);

        assertThat(outcome.err()).contains("bob", "metre");
        assertThat(stored.column("verdicts.csv", "verdict")).containsExactly("holds");
    }

    @Test
    void theFrozenStudyOpensWholeAndKeepsItsVerdicts() throws IOException {
        Outcome.of("report", FROZEN, "--out", stored.out()).expect(0);

        ObjectMapper json = new ObjectMapper();
        assertThat(json.readTree(stored.out().resolve("result.json").toFile()))
                .isEqualTo(json.readTree(FROZEN.toFile()));
        assertThat(stored.column("verdicts.csv", "verdict").subList(1, 5))
                .containsExactly("fails", "holds", "inconclusive", "not tested");
    }

    @Test
    void trapsJoinNoRanking() throws IOException {
        Path plain = stored.run(
                "plain", new MadeUp().cell("sha256", 5, 6).cell("md5", 3, 4).run());

        Outcome.of("report", plain, FROZEN, "--out", stored.out()).expect(0);

        assertThat(Files.readString(stored.out().resolve("report.md")).split("\n## ", -1))
                .filteredOn(section -> section.startsWith("Ranking"))
                .singleElement()
                .asString()
                .doesNotContain("trap");
        Outcome.of("compare", FROZEN, FROZEN).expectRefusal("from a study");
        Outcome.of("run", "--workloads", "trap-hex").expectRefusal("unknown workload");
        Outcome.of("run", "--traps", "hex").expectRefusal("--traps");
    }

    @Test
    void aStudysTextStaysText() throws IOException {
        String hostile = Studies.withClaim("untestable: '=HYPERLINK(1)'").replace("It is so.", "<script>");

        Outcome.of("report", stored.run("x", attempt(hostile, "CPU", 1)), "--out", stored.out())
                .expect(0);

        assertThat(stored.out().resolve("report.html"))
                .content(UTF_8)
                .contains("&lt;script&gt;")
                .doesNotContain("<script>");
        assertThat(stored.column("verdicts.csv", "note")).containsExactly("'=HYPERLINK(1)");
    }

    @Test
    void aFailedQualityCheckExitsWith1AndReportGivesItAgain() throws IOException {
        Path first = folder.resolve("first");

        assertThat(Outcome.of("quality", "-a", "md5,crc32", "--samples", 1024, "--out", first)
                        .expect(1)
                        .text())
                .contains("CRC-32 fails", "MD5 [broken] passes every check", "no evidence of security");
        Outcome.of("report", first, "--out", stored.out()).expect(0);

        assertThat(stored.out().resolve("verdicts.csv")).hasSameBinaryContentAs(first.resolve("verdicts.csv"));
        assertThat(first.resolve("charts/avalanche.png")).isNotEmptyFile();
        Outcome.of("quality", "-a", "md5", "--samples", 256, "--out", folder.resolve("passing"))
                .expect(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            reproduce loop-cuont          | Did you mean loop-count?
            reproduce absent.yaml         | no such file
            reproduce all --resume        | Add --out
            reproduce all --shard 0/2     | Add --out
            lab --predict 2 1 1 threads   | name first
            lab warm                      | Did you mean warmup?
            lab threads --predict 2       | has 3 questions
            lab threads --predict 2 1 far | no prediction
            quality --sizes 1MB           | from 32 B to 4 KiB
            quality --samples 10          | too few
            quality -a crc23              | Did you mean crc32?
            """)
    void badInputGetsOneMessage(String line, String message) {
        Outcome.of((Object[]) line.split(" ", -1)).expectRefusal(message);
    }

    @Test
    void aMarkingThatWasStoppedCallsNobodyWrongForThat() throws IOException {
        String whole = Files.readString(Path.of("src/test/resources/hashbench/result/schema-1-marking.json"));
        Path stopped = Files.writeString(
                folder.resolve("stopped.json"), whole.replaceFirst("(\"complete\" ?: ?)true", "$1false"));

        assertThat(Outcome.of("report", stopped, "--out", folder.resolve("marks"))
                        .expect(0)
                        .text())
                .contains("2 of 4 solutions have no result", "--resume");
        assertThat(CsvRows.column(folder.resolve("marks/marks.csv"), "score")).containsExactly("", "", "0", "0");
    }
}
