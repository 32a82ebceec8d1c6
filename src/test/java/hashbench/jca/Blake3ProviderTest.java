package hashbench.jca;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.security.DigestException;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Random;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.crypto.params.KeyParameter;
import org.bouncycastle.jcajce.provider.digest.Blake3.Blake3_256;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a user of {@code MessageDigest} may do, against Bouncy Castle's BLAKE3. */
@Tag("simd")
class Blake3ProviderTest {
    private static final byte[] INPUT = new byte[900_000];

    static {
        new Random(1).nextBytes(INPUT);
    }

    private MessageDigest digest;

    @BeforeEach
    void open() throws GeneralSecurityException {
        digest = MessageDigest.getInstance("BLAKE3", new Blake3Provider());
    }

    @Test
    void bytesArraysAndBuffersMayBeMixed() {
        Random random = new Random(2);
        ByteBuffer heap = ByteBuffer.wrap(INPUT);
        ByteBuffer direct = ByteBuffer.allocateDirect(INPUT.length).put(INPUT);
        for (int trial = 0; trial < 40; trial++) {
            int length = random.nextInt(2 << (trial % 19));
            for (int done = 0, piece; done < length; done += piece) {
                piece = 1 + random.nextInt(Math.min(length - done, 1 << random.nextInt(17)));
                switch (piece == 1 ? 0 : 1 + random.nextInt(4)) {
                    case 0 -> digest.update(INPUT[done]);
                    case 1 -> digest.update(INPUT, done, piece);
                    case 2 -> consume(heap.slice(done / 2, INPUT.length - done / 2), done - done / 2, piece);
                    case 3 -> consume(heap.asReadOnlyBuffer(), done, piece);
                    default -> consume(direct, done, piece);
                }
            }
            assertThat(digest.digest()).as("trial %d", trial).isEqualTo(expected(length));
        }
    }

    private void consume(ByteBuffer buffer, int from, int length) {
        digest.update(buffer.limit(from + length).position(from));
        assertThat(buffer.position()).isEqualTo(from + length);
    }

    /** The longer ones leave chunks in the level, and then subtrees on the stack. */
    @ParameterizedTest
    @ValueSource(ints = {0, 100, 20_000, 800_001})
    void aCloneGoesItsOwnWay(int shared) throws CloneNotSupportedException {
        digest.update(INPUT, 0, shared);
        MessageDigest clone = (MessageDigest) digest.clone();
        digest.update(INPUT, shared, 50_000);
        clone.update(INPUT, shared, 7);
        assertThat(digest.digest()).isEqualTo(expected(shared + 50_000));
        assertThat(clone.digest()).isEqualTo(expected(shared + 7));
    }

    @Test
    void resetForgetsEverything() {
        digest.update(INPUT);
        digest.reset();
        digest.update(INPUT, 0, 3000);
        assertThat(digest.digest()).isEqualTo(expected(3000));
    }

    @Test
    void tooLittleRoomLosesNoMessage() throws DigestException {
        byte[] out = new byte[40];
        digest.update(INPUT, 0, 10);
        assertThatThrownBy(() -> digest.digest(out, 0, 31)).isInstanceOf(DigestException.class);
        assertThat(digest.digest(out, 5, 35)).isEqualTo(digest.getDigestLength());
        assertThat(Arrays.copyOfRange(out, 5, 37)).isEqualTo(expected(10));
    }

    @Test
    void theMacIsTheKeyedModeAndKeepsItsKey() throws Exception {
        byte[] key = Arrays.copyOf(INPUT, 32);
        org.bouncycastle.crypto.Mac witness =
                new org.bouncycastle.crypto.macs.Blake3Mac(new org.bouncycastle.crypto.digests.Blake3Digest());
        witness.init(new KeyParameter(key));
        witness.update(INPUT, 0, 5000);
        byte[] expected = new byte[32];
        witness.doFinal(expected, 0);
        Mac mac = Mac.getInstance("BLAKE3", new Blake3Provider());
        mac.init(new SecretKeySpec(key, "BLAKE3"));

        mac.update(INPUT[0]);
        Mac clone = (Mac) mac.clone();
        clone.update(ByteBuffer.wrap(INPUT, 1, 4999));
        mac.reset();

        assertThat(clone.doFinal()).isEqualTo(expected);
        assertThat(mac.doFinal(Arrays.copyOf(INPUT, 5000))).isEqualTo(expected);
        assertThat(mac.doFinal(Arrays.copyOf(INPUT, 5000))).isEqualTo(expected);
        assertThatThrownBy(() -> mac.init(new SecretKeySpec(new byte[16], "BLAKE3")))
                .isInstanceOf(InvalidKeyException.class);
    }

    private static byte[] expected(int length) {
        return new Blake3_256().digest(Arrays.copyOf(INPUT, length));
    }
}
