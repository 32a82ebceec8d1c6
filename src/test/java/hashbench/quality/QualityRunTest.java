package hashbench.quality;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hashbench.plan.Plans;
import hashbench.turns.Progress;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class QualityRunTest {
    private static List<Checked> checks(String options) {
        return Checked.allOf(new QualityRun(Plans.request(options)).count(Progress.UNHEARD));
    }

    @Test
    void realHashesPassOnNineteenSeedsInTwenty() {
        assertThat(IntStream.rangeClosed(1, 20)
                        .filter(seed -> checks("--algorithms md5,sha256 --samples 4096 --seed " + seed).stream()
                                .noneMatch(Checked::failed)))
                .hasSizeGreaterThanOrEqualTo(19);
    }

    @Test
    void crc32PassesTheNaiveChecksAndFailsStrictAvalanche() {
        List<Checked> checks = checks("--algorithms CRC-32 --payloads random --samples 4096");

        assertThat(checks)
                .filteredOn(Checked::failed)
                .extracting(Checked::check)
                .contains(Check.STRICT_AVALANCHE)
                .doesNotContain(Check.BIT_BIAS, Check.ENTROPY, Check.UNIFORMITY, Check.COLLISIONS);
    }

    @Test
    void everyCheckCanFail() {
        assertThat(checks("--algorithms adler32 --samples 4096"))
                .filteredOn(Checked::failed)
                .extracting(Checked::check)
                .contains(Check.values());
    }

    @Test
    void avalancheIsAShareOfTheDigestsOwnLength() {
        assertThat(checks("--algorithms md5,blake2b-512 --samples 256"))
                .filteredOn(checked -> checked.check() == Check.AVALANCHE)
                .hasSize(6)
                .allSatisfy(checked -> assertThat(checked.value()).isCloseTo(0.5, within(0.005)));
    }

    @Test
    void theSeedDecidesTheFigures() {
        String options = "--algorithms md5 --samples 256 --seed ";

        assertThat(checks(options + 1)).isEqualTo(checks(options + 1)).isNotEqualTo(checks(options + 2));
    }
}
