package hashbench.plan;

import static org.assertj.core.api.Assertions.assertThat;

import hashbench.measure.Forecast;
import hashbench.result.Axis;
import hashbench.result.Key;
import hashbench.result.MadeUp;
import hashbench.result.Schedule;
import hashbench.result.Settings;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlannerTest {
    @Test
    void theDefaultsAreFiveAlgorithmsFromBouncyCastleOnAMegabyteOfJson() {
        Plan plan = Plans.plan("--loops 1000");
        assertThat(values(plan, Axis.ALGORITHM))
                .containsExactly("sha256", "keccak256", "blake2b-256", "blake3", "sha512");
        assertThat(plan.offeredKeys().get(0)).isEqualTo(MadeUp.key("sha256").with(Axis.LOOPS, 1000));
        assertThat(plan.settings())
                .isEqualTo(new Settings(5, Schedule.TURNS, null, null, 42, false, Key.EMPTY, null, false));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --algorithms SHA-256, Keccak_256,sha256    | algorithm | sha256 keccak256
            --algorithms SHAvite-3-256,sha256          | provider  | sphlib bc
            --algorithms blake3 --providers all        | provider  | bc vector
            --sizes 1..8,1 KiB,1024                    | size      | 1 2 4 8 1024
            --sizes 0..3                               | size      | 0 1 2 3
            --workloads mining                         | size      | 80
            --loops 100,500,1000                       | loops     | 100 500 1000
            --threads 1..4                             | threads   | 1 2 4
            """)
    void axesAreMultipliedOut(String options, String axis, String expected) {
        assertThat(String.join(" ", values(Plans.plan(options), axis))).isEqualTo(expected);
    }

    @Test
    void allMeansEveryCryptographicAlgorithmAndEveryProviderOfOneThread() {
        assertThat(Plans.plan("--algorithms blake3 --providers all").offeredKeys())
                .extracting(key -> key.get("provider"))
                .containsExactly("bc", "vector");
        assertThat(Plans.plan("--algorithms all").offeredKeys())
                .extracting(key -> key.get("algorithm"))
                .hasSize(26)
                .contains("sha1", "sha384", "sha512-256", "ripemd160")
                .doesNotContain("crc32c", "xxh3");
    }

    @Test
    void aBatchDividesTheLoopsSoThatTheirCountStaysExact() {
        assertThat(Plans.cell("--workloads batch --sizes 32 --loops 2500").batch())
                .isEqualTo(625);
    }

    @Test
    void warnsBeyondTheCoreCount() {
        int cores = Runtime.getRuntime().availableProcessors();
        assertThat(Warnings.about(Plans.plan("--threads " + cores))).noneMatch(text -> text.contains("core"));
        assertThat(Warnings.about(Plans.plan("--threads " + (cores + 1))))
                .anyMatch(text -> text.contains("number of cores"));
    }

    @Test
    void warnsOfARequestThatWouldMeasureTheTimer() {
        assertThat(forecastWarnings("--algorithms md5 --sizes 8 --loops 2"))
                .singleElement()
                .asString()
                .contains("timer");
        assertThat(forecastWarnings("--algorithms md5 --sizes 8")).isEmpty();
    }

    private static List<String> forecastWarnings(String options) {
        return new Forecast(Plans.plan(options), Optional.empty()).warnings();
    }

    private static List<String> values(Plan plan, String axis) {
        return plan.offeredKeys().stream().map(key -> key.get(axis)).distinct().toList();
    }

    @Test
    void theStoredCommandHoldsOnlyLastNames() {
        Request request =
                Plans.request("--input /home/some one/a.bin --library old=C:\\Users\\some one\\bc.jar --quick");
        assertThat(StoredCommand.of(request)).containsExactly("--input", "a.bin", "--library", "old=bc.jar", "--quick");
    }
}
