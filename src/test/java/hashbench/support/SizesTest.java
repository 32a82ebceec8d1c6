package hashbench.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hashbench.result.Axis;
import hashbench.result.Key;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SizesTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0|0",
                "64 bytes|64",
                "1MB|1000000",
                "1 MiB|1048576",
                "4kib|4096",
                "1.5kB|1500",
                "1,5 MB|1500000",
                "1_000|1000"
            })
    void ordinarySpellingsAreRead(String text, long bytes) {
        assertThat(Sizes.parse(text)).isEqualTo(bytes);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1M|ambiguous",
                "1.000|ambiguous",
                "1,250MB|Write 1.25MB or 1250MB",
                "1024,000|ambiguous",
                "-1|not a size",
                "1TB|not a size",
                "0.5|whole number",
                "999999999999999999GiB|too large"
            })
    void theRestIsRefusedByName(String text, String cause) {
        assertThatThrownBy(() -> Sizes.parse(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(text, cause);
    }

    @Test
    void whatIsWrittenReadsBack() {
        new Random(5).longs(500, 0, 5000).forEach(count -> {
            for (long unit : new long[] {1, 1000, 1024, 1_000_000, 1 << 20}) {
                assertThat(Sizes.parse(Sizes.format(count * unit))).isEqualTo(count * unit);
            }
        });
    }

    @Test
    void keysWithOneSizeInTwoSpellingsAreEqual() {
        assertThat(Key.EMPTY.with(Axis.SIZE, "1KiB")).isEqualTo(Key.EMPTY.with(Axis.SIZE, 1024));
    }
}
