package hashbench.digest;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorkloadTest {
    /** The header of Bitcoin's genesis block without its nonce: version, parent, Merkle root, time and target. */
    private static final String GENESIS = "01000000" + "00".repeat(32)
            + "3ba3edfd7a7b12b27ac72c3e67768f617fc81bc3888a51323a9fb8aa4b1e5e4a" + "29ab5f49" + "ffff001d";

    private static final int GENESIS_NONCE = 2_083_236_893;
    private static final BigInteger GENESIS_TARGET = BigInteger.valueOf(0xFFFF).shiftLeft(208);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"bc", "jdk"})
    void miningFindsTheNonceOfTheGenesisBlock(String provider) throws IOException {
        int nonce = GENESIS_NONCE - 5000;
        byte[] header = HexFormat.of().parseHex(GENESIS + HexFormat.of().toHexDigits(Integer.reverseBytes(nonce)));
        Task mining = Workload.MINING.task(sha256(provider), message(header), 1);
        BigInteger hash = littleEndian(mining.run());
        while (hash.compareTo(GENESIS_TARGET) > 0 && nonce < GENESIS_NONCE + 5000) {
            nonce++;
            hash = littleEndian(mining.run());
        }
        assertThat(nonce).isEqualTo(GENESIS_NONCE);
        assertThat(hash).isEqualTo(new BigInteger("19d6689c085ae165831e934ff763ae46a2a6c172b3f1b60a8ce26f", 16));
    }

    @ParameterizedTest
    @EnumSource(names = {"MESSAGE", "BUFFER", "FILE"})
    void everyOperationHashesTheWholeMessage(Workload workload) throws IOException, NoSuchAlgorithmException {
        for (int length : new int[] {0, 4096, 70_001}) {
            byte[] bytes = HasherContractTest.counting(length);
            Task task = workload.task(sha256("bc"), message(bytes), 1);
            task.run();
            assertThat(task.run())
                    .isEqualTo(MessageDigest.getInstance("SHA-256").digest(bytes));
        }
    }

    @Test
    void theMessagesOfABatchDiffer() throws IOException {
        String digests = HexFormat.of()
                .formatHex(Workload.BATCH
                        .task(sha256("bc"), message(new byte[32]), 300)
                        .run());
        assertThat(digests.split("(?<=\\G.{64})")).hasSize(300).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @EnumSource(names = {"MESSAGE", "BUFFER", "FILE", "BATCH", "MINING", "MIXED"})
    void theExpectedResultIsThatOfTheLastOperation(Workload workload) throws IOException {
        Message message = message(HasherContractTest.counting(80));
        Task task = workload.task(sha256("bc"), message, 4);
        task.run();
        task.run();
        assertThat(task.run()).isEqualTo(workload.expected(sha256("jdk"), message, 4, 3));
    }

    @Test
    void mixedLengthsFillEveryDecadeAlikeAndComeInANewOrderEachTime() throws IOException {
        List<Integer> lengths = new ArrayList<>();
        Hasher counting = new Hasher() {
            @Override
            public int digestLength() {
                return 1;
            }

            @Override
            public void update(byte[] in, int offset, int length) {
                lengths.add(length);
            }

            @Override
            public void finish(byte[] out, int outOffset) {}
        };
        Task task = Workload.MIXED.task(counting, message(new byte[100_000]), 100);
        task.run();
        task.run();

        List<Integer> first = lengths.subList(0, 100);
        assertThat(lengths.subList(100, 200))
                .containsExactlyInAnyOrderElementsOf(first)
                .isNotEqualTo(first);
        assertThat(first.stream().mapToLong(length -> length).sum()).isEqualTo(MixedTask.bytesUpTo(100_000));
        assertThat(first.stream()
                        .collect(Collectors.groupingBy(
                                length -> length.toString().length(), Collectors.counting()))
                        .values())
                .hasSize(5)
                .allSatisfy(count -> assertThat(count).isBetween(19L, 21L));
    }

    private static Hasher sha256(String provider) {
        return Providers.named(provider).orElseThrow().open(Algorithm.SHA256);
    }

    private Message message(byte[] bytes) throws IOException {
        return new Message(Files.write(folder.resolve("message"), bytes));
    }

    private static BigInteger littleEndian(byte[] digest) {
        byte[] reversed = new byte[digest.length];
        for (int i = 0; i < digest.length; i++) {
            reversed[i] = digest[digest.length - 1 - i];
        }
        return new BigInteger(1, reversed);
    }
}
