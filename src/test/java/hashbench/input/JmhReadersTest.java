package hashbench.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import hashbench.result.JmhFile;
import hashbench.result.JmhRow;
import hashbench.result.Metric;
import hashbench.result.Sample;
import hashbench.stats.Basis;
import hashbench.stats.Estimate;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class JmhReadersTest {
    private static final String HEADING = "Benchmark,Mode,Threads,Samples,Score,Score Error (99.9%),Unit";

    @TempDir
    Path folder;

    private Inputs read(String content) throws IOException {
        return Inputs.read(List.of(Files.writeString(folder.resolve("input"), content)));
    }

    private List<JmhRow> rows(String content) throws IOException {
        Inputs inputs = read(content);
        assertThat(inputs.skipped()).isEmpty();
        return inputs.imports().get(0).content().rows();
    }

    private static String json(String mode, String metric) {
        return "[{'benchmark':'a','mode':'%s','threads':1,'primaryMetric':{'scoreUnit':'ns/op',%s}}]"
                .formatted(mode, metric)
                .replace('\'', '"');
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                HEADING + "\na,avgt,1,5,34.158821,0.5,ms/op",
                "Unit,Score,Score Error (99.9%),Samples,Threads,Mode,Benchmark\nB/op,8,NaN,5,1,avgt,a:gc\nms/op,34.158821,0.5,5,1,avgt,a",
                "\uFEFF" + HEADING + "\r\na,avgt,1,5,\"34,158821\",\"0,500000\",ms/op\r\n\r\n",
                "Benchmark;Mode;Threads;Samples;Score;Score Error (99,9%);Unit\na;avgt;1;5;34,158821;0,5;ms/op\n",
                HEADING + "\na,avgt,١,٥,٣٤٫١٥٨٨٢١,٠٫٥,ms/op\n",
                "Benchmark,Mode,Threads,Samples,Mean,Mean Error (99.9%),Unit\na,avgt,1,5,34.158821,0.5,msec/op\n"
            })
    void everyLocaleAndVersionGivesTheSameRow(String content) throws IOException {
        Estimate estimate = Sample.of(rows(content).get(0)).main().mean();
        assertThat(estimate.value()).isCloseTo(34_158_821, within(1e-3));
        assertThat(estimate.interval().orElseThrow().high()).isCloseTo(34_658_821, within(1e-3));
    }

    @ParameterizedTest
    @CsvSource({
        "thrpt, ops/ns, 6e9",
        "thrpt, ops/us, 6e6",
        "thrpt, ops/min, 0.1",
        "avgt, us/op, 6e3",
        "ss, ms, 6e6",
        "sample, min/op, 360e9",
        "ss, hr/op, 21600e9"
    })
    void unitsBecomeNanosecondsOrOperationsPerSecond(String mode, String unit, double expected) throws IOException {
        assertThat(Sample.of(rows(HEADING + "\na," + mode + ",1,1,6,NaN," + unit)
                                .get(0))
                        .main()
                        .mean()
                        .value())
                .isCloseTo(expected, withinPercentage(1e-9));
    }

    /** The forks' means are 10 and 14, and SciPy's t(0.975, 1) is 12.7062. */
    @ParameterizedTest
    @ValueSource(strings = {"'rawData':[[9,11],[13,15]]", "'rawDataHistogram':[[[[8,3]],[[16,1]]],[[[14,50]]]]"})
    void forksOutweighJmhsOwnError(String raw) throws IOException {
        JmhRow row = rows(json("sample", "'score':13,'scoreError':0.1," + raw)).get(0);
        assertThat(Sample.of(row).main().basis()).isEqualTo(Basis.FORKS);
        assertThat(Sample.of(row).main().mean().value()).isEqualTo(12);
        assertThat(Sample.of(row).main().mean().interval().orElseThrow().high())
                .isCloseTo(12 + 2 * 12.7062, within(1e-3));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"·gc.alloc.rate.norm", "a·gc.alloc.rate.norm", "\uFFFDgc.alloc.rate.norm", "gc.alloc.rate.norm"})
    void aSecondaryScoreJoinsItsOwnRow(String name) throws IOException {
        List<JmhRow> rows = rows(HEADING + ",Param: n\na,avgt,1,5,1,NaN,ns/op,1\na,avgt,1,5,2,NaN,ns/op,2\na:" + name
                + ",avgt,1,5,48,NaN,B/op,2\n");
        assertThat(rows)
                .extracting(row -> Sample.of(row).estimate(Metric.ALLOCATION).map(Estimate::value))
                .containsExactly(Optional.empty(), Optional.of(48.0));
    }

    @Test
    void aRepeatedRowIsKeptApartAndAScoreOfZeroIsLeftOut() throws IOException {
        JmhFile file = read(HEADING + "\na,avgt,1,5,1,NaN,s/op\na,avgt,1,5,2,NaN,s/op\nb,avgt,1,5,0.000000,NaN,s/op\n")
                .imports()
                .get(0)
                .content();
        assertThat(file.rows()).extracting(row -> row.cell().get("repeat")).containsExactly("", "2");
        assertThat(file.notes())
                .satisfiesExactly(
                        note -> assertThat(note).contains("line 3"),
                        note -> assertThat(note).contains("line 4", "-tu ns"));
    }

    static Stream<Arguments> refusals() {
        return Stream.of(
                Arguments.of("", "empty"),
                Arguments.of("[]", "no rows"),
                Arguments.of("name,grade\n", "column Benchmark"),
                Arguments.of(HEADING + "\na,avgt,1,5,1", "line 2 has 5 fields"),
                Arguments.of(HEADING + "\na,avgt,1,5,,1,ns/op", "no score"),
                Arguments.of(HEADING + "\na,avgt,1,5,fast,1,ns/op", "'fast' is not a number"),
                Arguments.of(HEADING + "\na,avgt,1,5,\"1,234\",1,ns/op", "ambiguous"),
                Arguments.of(HEADING + "\na,avgt,1,5,-1,1,ns/op", "negative"),
                Arguments.of(HEADING + "\na,thrpt,1,5,1,1,ns/op", "not one of the mode"),
                Arguments.of(json("avgt", "'score':null"), "score is missing"),
                Arguments.of(json("avgt", "'score':20,'rawData':[[10],[11]]"), "does not agree"),
                Arguments.of("[".repeat(100_000), "limit of 32"),
                Arguments.of("[" + "{},".repeat(100_000) + "{}]", "limit of 100000 rows"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource
    void refusals(String content, String message) throws IOException {
        assertThat(read(content).skipped()).singleElement().asString().contains("input", message);
    }

    @Test
    void aHugeFileIsRefusedUnread() throws IOException {
        Path file = folder.resolve("huge.json");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength((256L << 20) + 1);
        }
        assertThat(Inputs.read(List.of(file)).skipped())
                .singleElement()
                .asString()
                .contains("limit of 256 MiB");
    }
}
