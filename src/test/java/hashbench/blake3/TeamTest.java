package hashbench.blake3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import org.apache.commons.io.function.Uncheck;
import org.bouncycastle.jcajce.provider.digest.Blake3.Blake3_256;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** One message on several threads, from arrays, buffers and files, against Bouncy Castle. */
@Tag("simd")
class TeamTest {
    private static final int SUBTREE = Tree.SUBTREE_LENGTH;
    private static final byte[] INPUT = new byte[13 * SUBTREE];
    private static final Executor NEW_THREADS = task -> new Thread(task).start();

    static {
        new Random(1).nextBytes(INPUT);
    }

    @TempDir
    Path folder;

    private static byte[] expected(int length) {
        return new Blake3_256().digest(Arrays.copyOf(INPUT, length));
    }

    @Test
    void agreesAtAndAroundTheEdgesOfSubtrees() throws IOException {
        Blake3 hasher = Blake3.hasher().threads(3, NEW_THREADS);
        for (int subtrees : new int[] {0, 3, 4, 5, 8}) {
            for (int length :
                    new int[] {Math.max(0, subtrees * SUBTREE - 1), subtrees * SUBTREE, subtrees * SUBTREE + 1}) {
                byte[] message = Arrays.copyOf(INPUT, length);
                assertThat(List.of(
                                hasher.update(message).digest(),
                                Blake3.hash(message),
                                Blake3.hash(Files.write(folder.resolve("message"), message))))
                        .as("%d bytes", length)
                        .containsOnly(expected(length));
            }
        }
    }

    @Test
    void agreesHoweverTheInputIsSplit() {
        Random random = new Random(2);
        ByteBuffer direct = ByteBuffer.allocateDirect(INPUT.length).put(INPUT);
        byte[] expected = expected(INPUT.length);
        for (int trial = 0; trial < 40; trial++) {
            Blake3 hasher = Blake3.hasher().threads(1 + trial % 8, NEW_THREADS);
            for (int done = 0, piece; done < INPUT.length; done += piece) {
                piece = Math.min(
                        INPUT.length - done, random.nextInt(6) * SUBTREE + random.nextInt(1 << random.nextInt(19)));
                hasher = random.nextBoolean()
                        ? hasher.update(INPUT, done, piece)
                        : hasher.update(direct.limit(done + piece).position(done))
                                .copy();
            }
            assertThat(hasher.digest()).as("trial %d", trial).isEqualTo(expected);
        }
    }

    @Test
    void anExecutorThatIsBusyOrFullCostsOnlySpeed() {
        List<Runnable> waiting = new ArrayList<>();
        Blake3 hasher = Blake3.hasher().threads(4, waiting::add);

        hasher.update(INPUT, 0, 2 * SUBTREE);
        assertThat(waiting).isEmpty();
        hasher.update(INPUT, 2 * SUBTREE, INPUT.length - 2 * SUBTREE);
        assertThat(waiting).hasSize(3);
        waiting.forEach(Runnable::run);

        assertThat(hasher.digest()).isEqualTo(expected(INPUT.length));
        hasher.threads(4, task -> {
            throw new RejectedExecutionException();
        });
        assertThat(hasher.update(INPUT).digest()).isEqualTo(expected(INPUT.length));
    }

    /** The call for helpers comes after the size was read, and before the bytes are. */
    @Test
    void aFileThatShrinksGivesNoDigestAndLeavesTheHasherClean() throws IOException {
        Path file = Files.write(folder.resolve("message"), INPUT);
        Blake3 hasher = Blake3.hasher().threads(2, task -> Uncheck.run(() -> Files.write(file, new byte[SUBTREE])));

        assertThatThrownBy(() -> hasher.update(file))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("shorter");
        assertThat(hasher.update(INPUT, 0, 5000).digest()).isEqualTo(expected(5000));
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aPipeIsReadToItsEnd() throws Exception {
        Path pipe = folder.resolve("pipe");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        CompletableFuture<Path> written =
                CompletableFuture.supplyAsync(() -> Uncheck.get(() -> Files.write(pipe, INPUT)), NEW_THREADS);

        assertThat(Blake3.hash(pipe)).isEqualTo(expected(INPUT.length));
        written.join();
    }

    /** The file is sparse. Its digest is from the BLAKE3 team's library. */
    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aFileMayBeLongerThanAnyArray() throws IOException {
        Path file = folder.resolve("large");
        try (RandomAccessFile large = new RandomAccessFile(file.toFile(), "rw")) {
            large.seek((2L << 30) + 1000);
            large.write(1);
        }

        assertThat(HexFormat.of().formatHex(Blake3.hash(file)))
                .isEqualTo("45b78f294427e70b7cbfba937edb706999a6f7fd9c7af34a645142c8df751016");
    }
}
