package hashbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Other people's result files, against the rows that their folder's SOURCES.md lists. */
@EnabledIfSystemProperty(
        named = "hashbench.jmhResults",
        matches = ".+",
        disabledReason = "needs -Dhashbench.jmhResults=FOLDER")
class PublicJmhFilesTest {
    private static final Path FOLDER = Path.of(System.getProperty("hashbench.jmhResults", ""));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            blake3-intel.json           | 24   | .Blake3Benchmark.newHasher | dataLen=16384 hashLen=256 | time | 32978.17770 | 786.07446
            blake3-m1.json              | 24   | .Blake3Benchmark.newHasher | dataLen=16384 hashLen=256 | time | 26289.26411 | 15.061638
            old-no-version.json         | 196  | .arraycopy     | destinationOffset=0 size=1024 sourceOffset=0 | time | 32.51688194 | 0.00384046
            mixed-modes-units.json      | 86   | .enforce       | dataScale=small modelType=basic useCache=false | rate | 1283858.776 | 1034753.262
            single-shot-nan-openj9.json | 12   | Filter.ecMutableList | mode=ss | time | 15136445 |
            hash-bench.csv              | 2394 | .withArray     | algo=sha256-bc length=2048 | time | 13172.747988 | 41.227823
            empty-params-nan.csv        | 52   | .Chronicle.readKey | sequential=true sync= | time | 16523528102 |
            sample-decimal-comma.scsv   | 48   | .benchmarkGet  | changeBeforeGet=0 level=weak sizeParam=100 | time | 34158821 | 623147
            """)
    void eachGivesItsListedRow(
            String file,
            int count,
            String benchmark,
            String axes,
            String metric,
            double mean,
            Double error,
            @TempDir Path out)
            throws IOException {
        assertThat(Outcome.of("report", FOLDER.resolve(file), "--out", out)
                        .expect(0)
                        .err())
                .isEmpty();
        List<Map<String, String>> rows = CsvRows.of(out.resolve("summary.csv")).stream()
                .filter(row -> List.of("time", "rate").contains(row.get("metric")))
                .toList();
        assertThat(rows).hasSize(count);
        assertThat(rows)
                .filteredOn(row -> row.get("benchmark").endsWith(benchmark)
                        && Arrays.stream(axes.split(" ", -1))
                                .map(axis -> axis.split("=", -1))
                                .allMatch(axis -> row.get(axis[0]).equals(axis[1])))
                .singleElement()
                .satisfies(row -> {
                    assertThat(row).containsEntry("metric", metric);
                    assertThat(Double.parseDouble(row.get("mean"))).isCloseTo(mean, withinPercentage(1e-6));
                    if (error == null) {
                        assertThat(row).containsEntry("high", "");
                    } else {
                        assertThat(Double.parseDouble(row.get("high")) - mean).isCloseTo(error, withinPercentage(0.01));
                    }
                });
    }

    @Test
    void theTextTableIsReadWithANoteThatItRounds(@TempDir Path out) throws IOException {
        assertThat(Outcome.of("report", FOLDER.resolve("table.text"), "--out", out)
                        .expect(0)
                        .text())
                .contains("rounds them");
        assertThat(CsvRows.column(out.resolve("summary.csv"), "mean"))
                .hasSize(14)
                .startsWith("45778");
    }
}
