package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** JMH's text table and its log, as people paste them. */
class PastedTableTest {
    private static final String TABLE = """
        Benchmark                         (text)  Mode  Cnt    Score   Error  Units
        Parse.line                     two words  avgt    4  401.500 ± 9.000  ns/op
        Parse.line:gc.alloc.rate.norm  two words  avgt    4   96.000 ± 0.001   B/op
        """;

    private static final String LOG = """
        # JMH version: 1.37
        # VM version: JDK 17.0.9, OpenJDK 64-Bit Server VM, 17.0.9+9
        # Threads: 2 threads, will synchronize iterations
        # Benchmark mode: Average time, time/op
        # Benchmark: org.example.Parse.line
        # Parameters: (text = two words)
        # Fork: 1 of 2
        # Warmup Iteration   1: 900.000 ns/op
        Iteration   1: 400.000 ns/op
        Iteration   2: 401.000 ns/op
        # Fork: 2 of 2
        Iteration   1: 402.000 ns/op
        Iteration   2: 403.000 ns/op
        # Run complete. Total time: 00:00:10

        """ + TABLE;

    private Stored stored;

    @BeforeEach
    void prepare(@TempDir Path folder) {
        stored = new Stored(folder);
    }

    private Outcome report(String text) throws IOException {
        return Outcome.of("report", stored.file("pasted.txt", text), "--out", stored.out());
    }

    private List<Map<String, String>> summary() throws IOException {
        return CsvRows.of(stored.out().resolve("summary.csv"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        Benchmark Mode Cnt Score Error Units               ; A.b avgt 5 12.500 ± 0.250 ns/op          ; 12.75
        Benchmark Mode Cnt Score Error Units               ; A.b avgt 5 12,500 ± 0,250 ns/op          ; 12.75
        Benchmark Mode Cnt Score Error Units               ; A.b avgt 5 12.500 ? 0.250 ns/op          ; 12.75
        Benchmark Mode Cnt Score Error Units               ; A.b avgt 5 12.500 Â± 0.250 ns/op         ; 12.75
        Benchmark Mode Cnt Score Error Units               ; A.b avgt 2 12.500 ns/op                  ; ''
        Benchmark Mode Cnt Score Error Units               ; A.b avgt 12.500 ns/op                    ; ''
        Benchmark Mode Samples Score Score error Units     ; o.e.A.b avgt 5 12.500 0.250 ns/op        ; 12.75
        Benchmark Mode Samples Mean Mean error Units       ; o.e.A.b avgt 5 12.500 0.250 ns/op        ; 12.75
        | Benchmark | Mode | Cnt | Score | Error | Units | ; | A.b | avgt | 5 | 12.500 | ± 0.250 | ns/op | ; 12.75
        Here are my numbers:                               ; A.b avgt 5 12.500 ± 0.250 ns/op          ; 12.75
        """)
    void eachFormGivesItsFigureAndSaysThatItIsRounded(String heading, String row, String high) throws IOException {
        assertThat(report(heading + "\n" + row + "\n").expect(0).text()).contains("rounds them");
        assertThat(summary())
                .extracting(line -> line.get("mean"), line -> line.get("high"))
                .containsExactly(tuple("12.5", high));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "[info] ", "2026-01-02T03:04:05.678Z "})
    void aLogAlsoGivesTheThreadsAndEachFork(String margin) throws IOException {
        assertThat(report(LOG.lines().map(line -> margin + line).collect(Collectors.joining("\r\n")))
                        .expect(0)
                        .text())
                .contains("95% over forks");
        assertThat(summary())
                .extracting(line -> line.get("text"), line -> line.get("threads"), line -> line.get("mean"))
                .containsExactly(tuple("two words", "2", "401.5"), tuple("two words", "2", "96"));
    }

    @Test
    void aTableComparesWithAFileThatHasWholePackageNames() throws IOException {
        Path table =
                stored.file("new.txt", "Benchmark Mode Cnt Score Error Units\no.e.A.b avgt 5 200.000 ± 1.000 ns/op");
        Outcome.of(
                        "compare",
                        stored.csv("old.csv", "org.example.A.b,avgt,1,5,100,1,ns/op"),
                        table,
                        "--out",
                        stored.out())
                .expect(1);
        assertThat(stored.column("verdicts.csv", "time-ratio")).containsExactly("2");
    }

    @Test
    void aFileInAMarkdownFenceIsRead() throws IOException {
        report("```csv\n" + Stored.HEADING + "\na,\" avgt \",1,5,100,1,ns/op\n```\n")
                .expect(0);
        assertThat(stored.column("summary.csv", "mean")).containsExactly("100");
    }

    @Test
    void whatIsCutOffIsRefused() throws IOException {
        report(LOG.substring(0, LOG.indexOf("# Run complete"))).expectRefusal("ends before", "a run that finished");
        report(TABLE.substring(0, TABLE.indexOf("ns/op"))).expectRefusal("line 2", "cut off");
    }
}
