package hashbench.quality;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import hashbench.digest.Control;
import hashbench.digest.Streams;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class MessageKindTest {
    @ParameterizedTest
    @EnumSource(MessageKind.class)
    void noFlipOrTwoTurnsOneMessageIntoAnother(MessageKind kind) {
        List<BigInteger> messages = Stream.generate(kind.series(32, 1))
                .limit(1000)
                .map(bytes -> new BigInteger(1, bytes))
                .toList();

        IntStream distances = IntStream.range(0, messages.size())
                .flatMap(i -> IntStream.range(0, i)
                        .map(j -> messages.get(i).xor(messages.get(j)).bitCount()));

        assertThat(distances.min().orElseThrow()).isGreaterThanOrEqualTo(3);
    }

    @Test
    void edgeCasesBeginWithAllZerosAndAllOnes() {
        assertThat(Stream.generate(MessageKind.EDGE.series(32, 9)).limit(2).map(HexFormat.of()::formatHex))
                .containsExactly("00".repeat(32), "ff".repeat(32));
    }

    /** The check values of the CRC catalogue, and of Adler-32's description on Wikipedia. */
    @ParameterizedTest
    @CsvSource({"CRC32, 123456789, cbf43926", "ADLER32, Wikipedia, 11e60398"})
    void theControlsAreWhatTheyAreCalled(Control control, String message, String checksum) throws IOException {
        assertThat(Streams.hexDigest(control.open(), new ByteArrayInputStream(message.getBytes(US_ASCII))))
                .isEqualTo(checksum);
    }

    @Test
    void collisionsAreCountedInPairs() {
        Iterator<String> messages = List.of("a", "a", "a", "b", "b", "c").iterator();

        assertThat(new Census(Control.CRC32.open(), () -> messages.next().getBytes(US_ASCII), 6).collisions())
                .isEqualTo(4);
    }
}
