package hashbench.input;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.compare.Comparison;
import hashbench.report.Report;
import hashbench.result.ResultFile;
import hashbench.result.Results;
import hashbench.result.Sample;
import hashbench.study.Attempts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever happens to a file, reading it gives a message or usable figures: no exception, and no made-up zero. */
class DamageTest {
    private static final Path SAMPLES = Path.of("src/test/resources/hashbench/result");
    private static final List<String> JUNK =
            List.of("", "0", "-", "\"", ",", "null", "NaN", "e999", "99999999999999", "{", "]", "\n", "x", ".");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "schema-1.json",
                "schema-1-imports.json",
                "schema-1-ranks.json",
                "schema-1-compared.json",
                "jmh.json",
                "jmh.csv"
            })
    void cutOrGarbled(String sample) throws IOException {
        String whole = Files.readString(SAMPLES.resolve(sample));
        Inputs intact = Inputs.read(List.of(SAMPLES.resolve(sample)));
        Random random = new Random(sample.hashCode());
        int refused = 0;
        int trials = 400;
        for (int trial = 0; trial < trials; trial++) {
            int at = random.nextInt(whole.length());
            int end = trial % 4 == 0 ? whole.length() : Math.min(whole.length(), at + random.nextInt(8));
            String damaged = whole.substring(0, at) + JUNK.get(random.nextInt(JUNK.size())) + whole.substring(end);
            Inputs inputs = Inputs.read(List.of(Files.writeString(folder.resolve("damaged"), damaged)));
            if (inputs.count() == 0) {
                assertThat(inputs.skipped())
                        .singleElement()
                        .asString()
                        .contains("damaged")
                        .doesNotContain("Exception");
                refused++;
            } else {
                assertUsable(inputs, intact);
            }
        }
        assertThat(refused).isStrictlyBetween(0, trials);
    }

    private static void assertUsable(Inputs inputs, Inputs intact) {
        Stream<Sample> cells = Stream.concat(
                inputs.runs().stream().flatMap(run -> run.content().samples().stream()),
                inputs.imports().stream()
                        .flatMap(file -> file.content().rows().stream().map(Sample::of)));
        assertThat(cells).allMatch(cell -> Double.isFinite(cell.logRate().value()));
        Comparison comparison = inputs.runs().isEmpty()
                ? Comparison.ofImports(intact.imports().get(0), inputs.imports().get(0), 0.05)
                : Comparison.ofRuns(intact.runs().get(0), inputs.runs().get(0), 0.05);
        assertThat(new Report(new Attempts(inputs)).text()).isNotBlank();
        assertThat(new Report(comparison).text()).contains("Verdicts");
    }

    @ParameterizedTest
    @ValueSource(strings = {"jmh.json", "jmh.csv"})
    void anImportThatIsStoredReadsBackEqual(String sample) throws IOException {
        Results results = Inputs.read(List.of(SAMPLES.resolve(sample))).results();
        Path file = folder.resolve(ResultFile.NAME);
        ResultFile.write(file, results);
        assertThat(results.imports()).hasSize(1);
        assertThat(Inputs.read(List.of(file)).results()).isEqualTo(results);
    }
}
