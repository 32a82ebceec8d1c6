package hashbench.usercode;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** SHA-256, as FIPS 180-4 describes it. Its digests are right, but it is slow. Make it fast, and keep it right. */
final class NaiveSha256 {
    public static final String ALGORITHM = "SHA-256";

    private NaiveSha256() {}

    public static byte[] hash(byte[] message) {
        int[] state = fractions(8, 2);
        ByteBuffer blocks = ByteBuffer.wrap(pad(message));
        while (blocks.hasRemaining()) {
            compress(state, schedule(blocks), roundConstants());
        }
        ByteBuffer digest = ByteBuffer.allocate(32);
        digest.asIntBuffer().put(state);
        return digest.array();
    }

    /** The message, a 1 bit, zeros, and the message's length in bits, in whole blocks of 64 bytes. */
    static byte[] pad(byte[] message) {
        ByteArrayOutputStream padded = new ByteArrayOutputStream();
        for (byte one : message) {
            padded.write(one);
        }
        padded.write(0x80);
        while (padded.size() % 64 != 56) {
            padded.write(0);
        }
        padded.writeBytes(ByteBuffer.allocate(8).putLong(8L * message.length).array());
        return padded.toByteArray();
    }

    /** Stretches the next block from 16 words to 64. */
    static int[] schedule(ByteBuffer blocks) {
        List<Integer> words = new ArrayList<>();
        for (int t = 0; t < 16; t++) {
            words.add(blocks.getInt());
        }
        for (int t = 16; t < 64; t++) {
            words.add(words.get(t - 16)
                    + stir(words.get(t - 15), 7, 18, 3)
                    + words.get(t - 7)
                    + stir(words.get(t - 2), 17, 19, 10));
        }
        return words.stream().mapToInt(Integer::intValue).toArray();
    }

    /** Mixes one block into the state, in 64 rounds. */
    static void compress(int[] state, int[] words, int[] constants) {
        int[] v = state.clone();
        for (int t = 0; t < 64; t++) {
            int first = v[7] + spin(v[4], 6, 11, 25) + ((v[4] & v[5]) ^ (~v[4] & v[6])) + constants[t] + words[t];
            int second = spin(v[0], 2, 13, 22) + ((v[0] & v[1]) ^ (v[0] & v[2]) ^ (v[1] & v[2]));
            v = new int[] {first + second, v[0], v[1], v[2], v[3] + first, v[4], v[5], v[6]};
        }
        for (int i = 0; i < 8; i++) {
            state[i] += v[i];
        }
    }

    static int[] roundConstants() {
        return fractions(64, 3);
    }

    /** The first 32 bits after the point, in the square or cube roots of the first primes. */
    static int[] fractions(int count, int root) {
        int[] bits = new int[count];
        int found = 0;
        for (int number = 2; found < count; number++) {
            int divisor = 2;
            while (divisor * divisor <= number && number % divisor != 0) {
                divisor++;
            }
            if (divisor * divisor > number) {
                bits[found++] = (int) (long) ((root == 2 ? Math.sqrt(number) : Math.cbrt(number)) * (1L << 32));
            }
        }
        return bits;
    }

    static int spin(int x, int a, int b, int c) {
        return Integer.rotateRight(x, a) ^ Integer.rotateRight(x, b) ^ Integer.rotateRight(x, c);
    }

    static int stir(int x, int a, int b, int shift) {
        return Integer.rotateRight(x, a) ^ Integer.rotateRight(x, b) ^ (x >>> shift);
    }
}
