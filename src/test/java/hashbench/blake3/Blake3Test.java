package hashbench.blake3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bouncycastle.crypto.digests.Blake3Digest;
import org.bouncycastle.crypto.params.Blake3Parameters;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Our kernel against Bouncy Castle's. The build runs this with the machine's vectors, and with 4, 8 and 16 lanes. */
@Tag("simd")
class Blake3Test {
    private static final int CHUNK = 1024;
    private static final byte[] INPUT = new byte[1300 * CHUNK];

    static {
        new Random(1).nextBytes(INPUT);
    }

    static Stream<Named<Blake3>> kernels() {
        return Stream.of(Named.of("scalar", Blake3.scalar()), Named.of("simd", Blake3.simd()));
    }

    /** Without this, the other tests could pass on a JVM where the vector code never ran as planned. */
    @Test
    void simdIsAvailableHere() {
        assertThat(Simd.obstacle()).isEmpty();
        assertThat(Simd.bits()).isEqualTo(Integer.getInteger("hashbench.test.bits", Math.min(512, Lanes.MACHINE_BITS)));
    }

    /** A failed look-up would cost speed only, so no digest would show it. */
    @Test
    void findsTheTwoInputShuffleOnTheJdksThatHaveIt() {
        assertThat(SelectTransposer.isAvailable()).isEqualTo(Runtime.version().feature() >= 24);
    }

    /** Up to 17 chunks leave every number of lanes idle. From 48 on, 16 lanes take runs. From 256 on, subtrees merge. */
    @ParameterizedTest
    @MethodSource("kernels")
    void agreesAtAndAroundChunkEdges(Blake3 kernel) {
        IntStream.concat(IntStream.rangeClosed(1, 17), IntStream.of(24, 31, 48, 53, 64, 255, 256, 257, 512, 769, 1024))
                .flatMap(chunks -> IntStream.of(-1, 0, 1).map(beyond -> chunks * CHUNK + beyond))
                .forEach(length -> {
                    byte[] digest = new byte[32];
                    kernel.hash(INPUT, 3, length, digest, 0);
                    assertThat(digest).as("%d bytes", length).isEqualTo(expected(3, length));
                });
    }

    @ParameterizedTest
    @MethodSource("kernels")
    void agreesHoweverTheInputIsSplit(Blake3 kernel) {
        Random random = new Random(2);
        for (int trial = 0; trial < 60; trial++) {
            int length = random.nextInt(1 << (1 + trial % 20));
            int offset = random.nextInt(100);
            for (int done = 0; done < length; ) {
                int piece = Math.min(length - done, random.nextInt(1 << (1 + random.nextInt(18))));
                kernel.update(INPUT, offset + done, piece);
                done += piece;
            }
            byte[] digest = new byte[32];
            kernel.finish(digest, 0);
            assertThat(digest).as("trial %d", trial).isEqualTo(expected(offset, length));
        }
    }

    /** The array ends where the last message does, so that a vector load past it would throw. */
    @ParameterizedTest
    @MethodSource("kernels")
    void batchesAgreeForEveryLengthAndLaneCount(Blake3 kernel) {
        IntStream.concat(IntStream.rangeClosed(0, 130), IntStream.of(1000, 1023, 1024, 1025, 2049))
                .forEach(length -> {
                    for (int count : new int[] {1 + length % 17, 8, 19}) {
                        byte[] digests = new byte[5 + 32 * count];
                        kernel.hashBatch(Arrays.copyOf(INPUT, 7 + length * count), 7, length, count, digests, 5);
                        for (int message = 0; message < count; message++) {
                            assertThat(Arrays.copyOfRange(digests, 5 + 32 * message, 5 + 32 * (message + 1)))
                                    .as("message %d of %d, %d bytes", message, count, length)
                                    .isEqualTo(expected(7 + message * length, length));
                        }
                    }
                });
    }

    /** Padding is kept from one block to the next, so a shorter message must not see a longer one's words. */
    @Test
    void batchesAgreeInAnyOrderOfLengths() {
        Random random = new Random(3);
        Blake3 simd = Blake3.simd();
        for (int trial = 0; trial < 300; trial++) {
            int length = random.nextInt(200);
            int count = 1 + random.nextInt(20);
            byte[] digests = new byte[32 * count];
            byte[] twins = new byte[32 * count];
            simd.hashBatch(INPUT, trial, length, count, digests, 0);
            Blake3.scalar().hashBatch(INPUT, trial, length, count, twins, 0);
            assertThat(digests).as("trial %d", trial).isEqualTo(twins);
        }
    }

    /** Beyond 4 TiB a chunk's number needs its high word, which no message in a test can reach. */
    @ParameterizedTest
    @ValueSource(ints = {7, 16, 50})
    void vectorAndScalarCarryTheChunkCounterAlike(int chunks) {
        byte[] scalar = new byte[chunks * 32];
        byte[] vector = new byte[chunks * 32];
        long counter = (1L << 32) - 5;
        new ScalarCompressor(Mode.PLAIN).compress(INPUT, 0, CHUNK, chunks, Compressor.CHUNK, counter, scalar, 0);
        new VectorCompressor(Mode.PLAIN, Stage.FULL)
                .compress(INPUT, 0, CHUNK, chunks, Compressor.CHUNK, counter, vector, 0);
        assertThat(vector).isEqualTo(scalar);
    }

    /** The library is in this stage for half a second only, so no other test is sure to meet it. */
    @ParameterizedTest
    @ValueSource(ints = {0, 32, 64, 100, CHUNK})
    void theBasicStageAgreesForAnyNumberOfNodes(int length) {
        int kind = length == CHUNK ? Compressor.CHUNK : length == 64 ? Compressor.PARENT : Compressor.ROOT;
        for (int count = 1; count <= 50; count++) {
            byte[] scalar = new byte[32 * count];
            byte[] vector = new byte[32 * count];
            new ScalarCompressor(Mode.PLAIN).compress(INPUT, 0, length, count, kind, 0, scalar, 0);
            new VectorCompressor(Mode.PLAIN, Stage.BASIC).compress(INPUT, 0, length, count, kind, 0, vector, 0);
            assertThat(vector).as("%d nodes", count).isEqualTo(scalar);
        }
    }

    /** A load takes more than a node's words, so the first and last nodes are where it could leave the array. */
    @ParameterizedTest
    @ValueSource(ints = {32, 64, 96, CHUNK})
    void batchesThatFillTheirArraysExactlyAgree(int length) {
        for (int count = 1; count <= 33; count++) {
            byte[] digests = new byte[32 * count];
            byte[] twins = new byte[32 * count];
            Blake3.simd().hashBatch(Arrays.copyOf(INPUT, length * count), 0, length, count, digests, 0);
            Blake3.scalar().hashBatch(INPUT, 0, length, count, twins, 0);
            assertThat(digests).as("%d messages", count).isEqualTo(twins);
        }
    }

    /** The lengths end within a block, and pass each kind of vector pass, a buffer and a subtree. */
    @ParameterizedTest
    @MethodSource("kernels")
    void theKeyedModesAndLongOutputAgree(Blake3 kernel) {
        byte[] key = Arrays.copyOf(INPUT, 32);
        String context = "hashbench 2026 tests, ünïcode and more than a chunk".repeat(30);
        for (int length :
                new int[] {0, 1, 64, 65, 1024, 1025, 2048, 7 * CHUNK, 9 * CHUNK + 1, 16 * CHUNK, 257 * CHUNK}) {
            int outLength = length % 7 * 37;
            assertThat(kernel.update(INPUT, 0, length).digest(outLength)).isEqualTo(expected(null, length, outLength));
            assertThat(kernel.withKey(key).update(INPUT, 0, length).digest(outLength + 32))
                    .isEqualTo(expected(Blake3Parameters.key(key), length, outLength + 32));
            assertThat(kernel.deriving(context).update(INPUT, 0, length).digest(131))
                    .isEqualTo(
                            expected(Blake3Parameters.context(context.getBytes(StandardCharsets.UTF_8)), length, 131));
        }
    }

    /** The BLAKE3 team's file is not a part of the project. */
    @ParameterizedTest
    @MethodSource("kernels")
    @EnabledIfSystemProperty(named = "hashbench.vectors", matches = ".+")
    void givesAllOfTheTeamsAnswersInEveryMode(Blake3 kernel) throws IOException {
        JsonNode file = new ObjectMapper()
                .readTree(Path.of(System.getProperty("hashbench.vectors"), "blake3/test_vectors.json")
                        .toFile());
        Map<String, Blake3> modes = Map.of(
                "hash",
                kernel,
                "keyed_hash",
                kernel.withKey(file.get("key").asText().getBytes(StandardCharsets.US_ASCII)),
                "derive_key",
                kernel.deriving(file.get("context_string").asText()));
        assertThat(file.get("cases")).hasSize(35).allSatisfy(answer -> {
            byte[] message = new byte[answer.get("input_len").asInt()];
            IntStream.range(0, message.length).forEach(at -> message[at] = (byte) (at % 251));
            modes.forEach((name, hasher) -> assertThat(HexFormat.of()
                            .formatHex(hasher.threads(1 + message.length % 4)
                                    .update(message)
                                    .digest(131)))
                    .isEqualTo(answer.get(name).asText()));
        });
    }

    @ParameterizedTest
    @MethodSource("kernels")
    void threadsAgreeInTheKeyedMode(Blake3 kernel) {
        byte[] key = Arrays.copyOf(INPUT, 32);
        assertThat(kernel.withKey(key).threads(3).update(INPUT).digest(100))
                .isEqualTo(expected(Blake3Parameters.key(key), INPUT.length, 100));
    }

    /** A method that took an idle call for a real one would read an empty array. */
    @Test
    void theWarmUpsDrillSuitsThisWidth() {
        for (Stage stage : Lanes.LANES == 16 ? List.of(Stage.BASIC, Stage.FULL) : List.of(Stage.BASIC)) {
            Drill drill = new Drill(stage);
            assertThatCode(() -> {
                        drill.reinterpret();
                        drill.discardCompiledCode();
                        drill.callIdly();
                        drill.isCompiled();
                        drill.beatsScalarCode();
                    })
                    .doesNotThrowAnyException();
        }
    }

    private static byte[] expected(Blake3Parameters mode, int length, int outLength) {
        Blake3Digest witness = new Blake3Digest();
        witness.init(mode);
        witness.update(INPUT, 0, length);
        byte[] digest = new byte[outLength];
        witness.doFinal(digest, 0, outLength);
        return digest;
    }

    private static byte[] expected(int offset, int length) {
        Blake3Digest witness = new Blake3Digest();
        witness.update(INPUT, offset, length);
        byte[] digest = new byte[32];
        witness.doFinal(digest, 0);
        return digest;
    }
}
