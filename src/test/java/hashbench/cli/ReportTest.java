package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import hashbench.result.Host;
import hashbench.result.MadeUp;
import hashbench.result.ResultFile;
import hashbench.result.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
    private Stored stored;

    @BeforeEach
    void prepare(@TempDir Path folder) {
        stored = new Stored(folder);
    }

    private Outcome report(Path... inputs) {
        return Outcome.of(Stream.concat(Stream.of("report", "--out", stored.out()), Stream.of(inputs))
                .toArray());
    }

    private static MadeUp on(String cpu, double sha256, double blake3) {
        return new MadeUp()
                .on(new Host(cpu, 2, 1, "Linux", null))
                .cell("sha256", sha256, sha256)
                .cell("blake3", blake3, blake3);
    }

    @Test
    void aClassIsGroupedByMachineAndNeverAveraged() throws IOException {
        Run first = on("Alpha", 100, 50).run();
        stored.run("class/a", first);
        stored.run("class/b", on("Beta", 1000, 4000).run());
        stored.run("class/c", on("Alpha", 300, 100).run());
        stored.run("class/d/again", first);
        stored.file("class/a/summary.csv", "derived, and not read");
        stored.file("class/.git/x.json", "hidden, and not read");
        Outcome outcome = report(stored.folder().resolve("class")).expect(0);
        assertThat(outcome.text())
                .contains("Of 3 runs at 1 MB, json, BLAKE3 (bc) is fastest in 2 and SHA-256 (bc) is fastest in 1")
                .containsSubsequence("Alpha, JDK 17", "2.00x", "3.00x", "Beta, JDK 17", "0.250x");
        assertThat(outcome.err()).contains("d/again and a are the same run");
        assertThat(CsvRows.of(stored.out().resolve("summary.csv")))
                .filteredOn(row ->
                        row.get("metric").equals("time") && row.get("algorithm").equals("sha256"))
                .extracting(row -> row.get("source") + " " + row.get("mean"))
                .containsExactly("a 100", "b 1000", "c 300");
        assertThat(ResultFile.read(stored.out().resolve(ResultFile.NAME)).runs())
                .hasSize(3);
        assertThat(stored.out().resolve("charts/machines.png")).isNotEmptyFile();
    }

    @Test
    void aFinishedRunWinsOverItsInterruptedCopy() throws IOException {
        Run whole = on("Alpha", 100, 50).run();
        report(
                        stored.run(
                                "a",
                                whole.withForks(whole.forks().subList(0, 1)).withComplete(false)),
                        stored.run("b", whole))
                .expect(0);
        assertThat(ResultFile.read(stored.out().resolve(ResultFile.NAME)).runs())
                .containsExactly(whole);
    }

    @Test
    void filesThatCannotBeReadAreNamedAndTheRestReported() throws IOException {
        stored.run("class/good", on("Alpha", 100, 50).run());
        stored.file("class/cut/result.json", "{\"schema\":1,\"runs\":[{");
        stored.file("class/later/result.json", "{\"schema\":7}");
        stored.file("class/table.text", "Benchmark   Mode  Cnt  Score   Error  Units\n");
        Outcome outcome = report(stored.folder().resolve("class")).expect(2);
        assertThat(outcome.err().lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("result.json is damaged", "cut off"),
                        line -> assertThat(line).contains("has schema 7", "newer hashbench"),
                        line -> assertThat(line).contains("table.text", "-rf json"));
        assertThat(stored.out().resolve("report.html")).content().contains("BLAKE3 (bc) is fastest", "has schema 7");
    }

    @Test
    void withNothingToReadNothingIsWritten() {
        report(stored.folder().resolve("absent")).expectRefusal("absent", "no such file");
        report(stored.folder()).expectRefusal("holds no result.json");
        assertThat(stored.out()).doesNotExist();
    }

    @Test
    void aFolderIsRenderedAgainInPlaceButTakesNoOtherResults() throws IOException {
        Path own = stored.run("out", on("Alpha", 100, 50).run());
        String result = Files.readString(own.resolve(ResultFile.NAME));
        report(own).expect(0);
        report(own, own.resolve("jmh.json")).expect(0);
        report(own, stored.run("other", on("Beta", 1, 2).run())).expectRefusal("already holds a result");
        assertThat(own.resolve(ResultFile.NAME)).hasContent(result);
    }

    @Test
    void rowsOfOneNameStayApartAndUnitsShareNoChart() throws IOException {
        report(stored.csv(
                        "a.csv",
                        "a,thrpt,1,5,1,0.1,ops/ms",
                        "a,avgt,1,5,2,0.1,us/op",
                        "a,avgt,2,5,3,0.1,us/op",
                        "a,sample,1,5,4,0.1,ms/op",
                        "a,ss,1,5,5,0.1,s/op"))
                .expect(0);
        assertThat(stored.column("summary.csv", "mean"))
                .containsExactly("1000", "2000", "3000", "4000000", "5000000000");
        assertThat(stored.column("summary.csv", "metric")).containsExactly("rate", "time", "time", "time", "time");
        assertThat(stored.out().resolve("charts").toFile().list((folder, name) -> name.endsWith(".png")))
                .hasSize(4);
    }

    @Test
    void everyParameterIdentifiesARow() throws IOException {
        String row = "\na,avgt,1,5,%d,0.1,ns/op,%s";
        report(stored.file(
                        "a.csv",
                        Stored.HEADING + ",Param: x,Param: y,Param: size" + row.formatted(1, "1,1,small")
                                + row.formatted(2, "1,2,small") + row.formatted(3, "1,,large")))
                .expect(0);
        assertThat(CsvRows.of(stored.out().resolve("summary.csv")))
                .extracting(
                        found -> String.join(" ", found.get("x"), found.get("y"), found.get("size"), found.get("mean")))
                .containsExactly("1 1 small 1", "1 2 small 2", "1  large 3");
    }

    @Test
    void smallScoresKeepTheirDigits() throws IOException {
        Outcome outcome = report(
                        stored.csv("a.csv", "a,avgt,1,5,0.000041,0.000000,ms/op", "b,avgt,1,5,0.000049,0.000001,ms/op"))
                .expect(0);
        assertThat(outcome.text()).contains("41.0 ns 40.5 to 41.5", "49.0 ns 48.0 to 50.0", "JMH's own 99.9%");
    }

    @Test
    void anErrorLargerThanItsScoreIsDrawnOnALogarithmicAxis() throws IOException {
        Path file = stored.file(
                "a.csv",
                Stored.HEADING
                        + ",\"Param: n\"\na,avgt,1,5,1,9,ns/op,1\na,avgt,1,5,90,900,ns/op,100\na,avgt,1,5,9000,1,ns/op,10000\n");
        assertThat(report(file).expect(0).err()).isEmpty();
        assertThat(stored.out().resolve("charts/jmh.png")).isNotEmptyFile();
        assertThat(stored.column("summary.csv", "low")).containsExactly("0", "0", "8999");
    }

    @Test
    void textFromAFileStaysText() throws IOException {
        report(stored.file(
                        "a.csv",
                        Stored.HEADING + ",\"Param: =x\",\"Param: mean\"\n<script>,avgt,1,5,1,0.1,ns/op,@SUM(1),-1\n"))
                .expect(0);
        assertThat(stored.out().resolve("report.html"))
                .content()
                .contains("&lt;script&gt;")
                .doesNotContain("<script>");
        assertThat(CsvRows.of(stored.out().resolve("summary.csv")).get(0))
                .contains(entry("'=x", "'@SUM(1)"), entry("param-mean", "-1"), entry("mean", "1"));
    }

    @Test
    void ourJmhFileReadsBackAsTheSameFigures() throws IOException {
        Path run = stored.run(
                "run",
                new MadeUp()
                        .cell("sha256", 10.2, 9.8, 10.5, 10.1, 9.9)
                        .cell("md5", 7)
                        .run());
        Outcome.of("report", run, "--out", run).expect(0);
        JsonNode exported = new ObjectMapper().readTree(run.resolve("jmh.json").toFile());
        // SciPy's t(0.9995, 4) times the standard error.
        assertThat(exported.at("/0/primaryMetric/scoreError").doubleValue()).isCloseTo(1.054542, within(1e-5));
        assertThat(exported.at("/1/primaryMetric/scoreError").textValue()).isEqualTo("NaN");
        report(run.resolve("jmh.json")).expect(0);
        Function<List<Map<String, String>>, List<List<String>>> times = rows -> rows.stream()
                .filter(row -> row.get("metric").equals("time"))
                .map(row -> Stream.of("algorithm", "mean", "low", "high", "forks")
                        .map(row::get)
                        .toList())
                .toList();
        assertThat(times.apply(CsvRows.of(stored.out().resolve("summary.csv"))))
                .hasSize(2)
                .isEqualTo(times.apply(CsvRows.of(run.resolve("summary.csv"))));
    }
}
