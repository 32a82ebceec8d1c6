package hashbench.digest;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PayloadTest {
    private static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    @TempDir
    Path folder;

    @Test
    void theDataFileIsWhatTheGeneratorMakes() throws IOException {
        byte[] stored = Files.readAllBytes(Path.of("data/transactions.json"));
        assertThat(stored).hasSize(1_000_000).isEqualTo(bytes(Payload.JSON, 1_000_000, Payload.DEFAULT_SEED));
        JsonNode transactions = JSON.readTree(stored).get("transactions");
        assertThat(transactions).hasSizeGreaterThan(2000);
        assertThat(transactions.get(0).fieldNames()).toIterable().contains("from", "to", "amount", "signature");
    }

    /** Covers the step from a digit to a string, an object, a header, one transaction and two. */
    @Test
    void jsonIsValidAtEverySizeButZero() throws IOException {
        for (int size = 1; size <= 1100; size++) {
            byte[] bytes = bytes(Payload.JSON, size, size);
            assertThat(bytes).hasSize(size);
            assertThat(JSON.readTree(bytes).isMissingNode()).isFalse();
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyKindHasExactlyItsSize(Payload payload) throws IOException {
        for (int size : new int[] {0, 1, 17, 8192, 8193}) {
            assertThat(bytes(payload, size, 1)).hasSize(size);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"JSON", "RANDOM", "STRUCTURED"})
    void theSeedDecidesTheBytes(Payload payload) throws IOException {
        assertThat(bytes(payload, 500, 1)).isEqualTo(bytes(payload, 500, 1)).isNotEqualTo(bytes(payload, 500, 2));
    }

    @Test
    void theRegularKindsAreWhatTheyAreCalled() throws IOException {
        assertThat(bytes(Payload.ZEROS, 9000, 1)).containsOnly(0);
        assertThat(bytes(Payload.ONES, 9000, 1)).containsOnly(0xFF);
        ByteBuffer records = ByteBuffer.wrap(bytes(Payload.STRUCTURED, 16_000, 7));
        assertThat(List.of(records.getLong(999 * 16), records.getLong(999 * 16 + 8)))
                .containsExactly(999L, 7L);
    }

    private byte[] bytes(Payload payload, int size, long seed) throws IOException {
        Path file = folder.resolve("payload");
        payload.write(size, seed, file);
        return Files.readAllBytes(file);
    }
}
