package hashbench.digest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What every algorithm from every provider must do. */
@Tag("simd")
class HasherContractTest {
    /** Block lengths are 64, 72, 128 and 136 bytes, padding takes up to 17, and a BLAKE3 chunk is 1024. */
    private static final int[] EDGES = {
        0, 1, 55, 56, 63, 64, 65, 71, 72, 73, 111, 112, 127, 128, 129, 135, 136, 137, 1023, 1024, 1025, 2048, 8192, 8193
    };

    private static final byte[] INPUT = counting(30_000);

    static Stream<Arguments> hashers() {
        return Arrays.stream(Algorithm.values())
                .flatMap(algorithm -> Providers.offering(algorithm).stream()
                        .map(provider -> Arguments.of(algorithm, provider.name())));
    }

    @ParameterizedTest
    @MethodSource("hashers")
    void givesTheKnownAnswers(Algorithm algorithm, String provider) throws IOException {
        check(open(algorithm, provider), knownAnswers(algorithm.id()));
        if (algorithm.hasMac()) {
            check(
                    Workload.MAC.open(Providers.named(provider).orElseThrow(), algorithm),
                    knownAnswers(algorithm.id() + "-mac"));
        }
    }

    private static void check(Hasher hasher, List<String[]> answers) {
        assertThat(answers).hasSizeGreaterThanOrEqualTo(2);
        for (String[] answer : answers) {
            byte[] message = answer[1].startsWith("[")
                    ? counting(Integer.parseInt(answer[1].replaceAll("\\D", "")))
                    : HexFormat.of().parseHex(answer[1]);
            assertThat(HexFormat.of().formatHex(digest(hasher, message)))
                    .as(answer[1])
                    .isEqualTo(answer[2]);
        }
    }

    @ParameterizedTest
    @MethodSource("hashers")
    void aReusedHasherFedInPiecesAgreesWithAFreshWitness(Algorithm algorithm, String provider) {
        Hasher reused = open(algorithm, provider);
        Random random = new Random(3);
        for (int length : EDGES) {
            for (int done = 0; done < length; ) {
                int piece = random.nextInt(length - done + 1);
                reused.update(INPUT, 5 + done, piece);
                done += piece;
            }
            byte[] digest = new byte[algorithm.digestLength()];
            reused.finish(digest, 0);
            Hasher witness =
                    Providers.witness(algorithm, Providers.named(provider).orElseThrow());
            assertThat(digest)
                    .as("%d bytes", length)
                    .isEqualTo(digest(witness, Arrays.copyOfRange(INPUT, 5, 5 + length)));
        }
    }

    @ParameterizedTest
    @MethodSource("hashers")
    void writesAtTheOffsetAndNowhereElse(Algorithm algorithm, String provider) {
        Hasher hasher = open(algorithm, provider);
        byte[] out = counting(100);
        byte[] expected = out.clone();
        System.arraycopy(digest(hasher, Arrays.copyOf(INPUT, 10)), 0, expected, 9, algorithm.digestLength());
        hasher.hash(INPUT, 0, 10, out, 9);
        assertThat(out).isEqualTo(expected);
    }

    @ParameterizedTest
    @MethodSource("hashers")
    void aBatchEqualsItsMessagesOneByOne(Algorithm algorithm, String provider) {
        Hasher hasher = open(algorithm, provider);
        int count = 11;
        for (int length : new int[] {0, 32, 65, 1025}) {
            ByteBuffer expected =
                    ByteBuffer.allocate(2 + count * algorithm.digestLength()).position(2);
            for (int from = 1, message = 0; message < count; message++, from += length) {
                expected.put(digest(hasher, Arrays.copyOfRange(INPUT, from, from + length)));
            }
            byte[] out = new byte[expected.capacity()];
            hasher.hashBatch(INPUT, 1, length, count, out, 2);
            assertThat(out).as("%d bytes", length).isEqualTo(expected.array());
        }
    }

    @ParameterizedTest
    @MethodSource("hashers")
    void aDirectBufferIsHashedFromItsPositionToItsLimit(Algorithm algorithm, String provider) {
        Hasher hasher = open(algorithm, provider);
        ByteBuffer buffer = ByteBuffer.allocateDirect(INPUT.length).put(INPUT);
        for (int length : EDGES) {
            byte[] digest = new byte[algorithm.digestLength()];
            hasher.hashBuffer(buffer.limit(3 + length).position(3), new byte[1024], digest, 0);
            assertThat(digest)
                    .as("%d bytes", length)
                    .isEqualTo(digest(hasher, Arrays.copyOfRange(INPUT, 3, 3 + length)));
            assertThat(buffer.remaining()).isZero();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "hash4j, CRC32C",
        "jdk, XXH3",
        "jdk, KECCAK256",
        "jdk, BLAKE256",
        "vector, SHA256",
        "bc, SHABAL256",
        "sphlib, SHA256"
    })
    void aProviderNeverSubstitutes(String provider, Algorithm algorithm) {
        assertThatThrownBy(() -> open(algorithm, provider)).isInstanceOf(UnsupportedException.class);
    }

    private static Hasher open(Algorithm algorithm, String provider) {
        return Providers.named(provider).orElseThrow().open(algorithm);
    }

    static byte[] digest(Hasher hasher, byte[] message) {
        byte[] digest = new byte[hasher.digestLength()];
        hasher.hash(message, 0, message.length, digest, 0);
        return digest;
    }

    /** Repeats at a prime, so that no two blocks or chunks are alike. */
    static byte[] counting(int length) {
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++) {
            bytes[i] = (byte) (i % 251);
        }
        return bytes;
    }

    private static List<String[]> knownAnswers(String name) throws IOException {
        try (InputStream in = HasherContractTest.class.getResourceAsStream("/hashbench/measure/known-answers.csv")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .map(line -> line.split(",", -1))
                    .filter(fields -> fields[0].equals(name))
                    .toList();
        }
    }
}
