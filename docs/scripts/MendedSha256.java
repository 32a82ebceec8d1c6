import java.nio.ByteBuffer;
import java.util.Arrays;

/** The file of the lab "optimise" with its four faults mended. */
final class MendedSha256 {
    public static final String ALGORITHM = "SHA-256";

    private MendedSha256() {}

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

    /** One copy of the whole message, in place of a synchronized call for each byte. */
    static byte[] pad(byte[] message) {
        byte[] padded = Arrays.copyOf(message, (message.length + 72) / 64 * 64);
        padded[message.length] = (byte) 0x80;
        ByteBuffer.wrap(padded).putLong(padded.length - 8, 8L * message.length);
        return padded;
    }

    /** Plain ints, since a list makes an object of each. */
    static int[] schedule(ByteBuffer blocks) {
        int[] words = new int[64];
        for (int t = 0; t < 16; t++) {
            words[t] = blocks.getInt();
        }
        for (int t = 16; t < 64; t++) {
            words[t] = words[t - 16] + stir(words[t - 15], 7, 18, 3) + words[t - 7] + stir(words[t - 2], 17, 19, 10);
        }
        return words;
    }

    /** Local variables, which can stay in the CPU's registers, in place of a new array for each round. */
    static void compress(int[] state, int[] words, int[] constants) {
        int a = state[0], b = state[1], c = state[2], d = state[3];
        int e = state[4], f = state[5], g = state[6], h = state[7];
        for (int t = 0; t < 64; t++) {
            int first = h + spin(e, 6, 11, 25) + ((e & f) ^ (~e & g)) + constants[t] + words[t];
            int second = spin(a, 2, 13, 22) + ((a & b) ^ (a & c) ^ (b & c));
            h = g;
            g = f;
            f = e;
            e = d + first;
            d = c;
            c = b;
            b = a;
            a = first + second;
        }
        int[] mixed = {a, b, c, d, e, f, g, h};
        for (int i = 0; i < 8; i++) {
            state[i] += mixed[i];
        }
    }

    /** They never change, so they are worked out once. */
    static int[] roundConstants() {
        return ROUND_CONSTANTS;
    }

    private static final int[] ROUND_CONSTANTS = fractions(64, 3);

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
