package hashbench.usercode.reference;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** For {@code optimise} and {@code unrolling}: short loops over local variables, and no garbage for a block. */
public final class Sha256 implements UnaryOperator<byte[]> {
    private static final int[] START = fractions(8, Math::sqrt);
    private static final int[] CONSTANTS = fractions(64, Math::cbrt);

    /** The first 32 bits after the point, in a root of each of the first primes. */
    private static int[] fractions(int count, DoubleUnaryOperator root) {
        return IntStream.iterate(2, number -> number + 1)
                .filter(number -> IntStream.range(2, number).noneMatch(divisor -> number % divisor == 0))
                .limit(count)
                .map(prime -> (int) (long) (root.applyAsDouble(prime) * 0x1p32))
                .toArray();
    }

    @Override
    public byte[] apply(byte[] message) {
        byte[] padded = Arrays.copyOf(message, (message.length + 72) / 64 * 64);
        padded[message.length] = (byte) 0x80;
        ByteBuffer blocks = ByteBuffer.wrap(padded).putLong(padded.length - 8, 8L * message.length);
        int[] state = START.clone();
        int[] words = new int[64];
        while (blocks.hasRemaining()) {
            schedule(blocks, words);
            compress(state, words);
        }
        ByteBuffer digest = ByteBuffer.allocate(32);
        digest.asIntBuffer().put(state);
        return digest.array();
    }

    private static void schedule(ByteBuffer blocks, int[] words) {
        for (int t = 0; t < 16; t++) {
            words[t] = blocks.getInt();
        }
        for (int t = 16; t < 64; t++) {
            words[t] = words[t - 16] + stir(words[t - 15], 7, 18, 3) + words[t - 7] + stir(words[t - 2], 17, 19, 10);
        }
    }

    private static void compress(int[] state, int[] words) {
        int a = state[0], b = state[1], c = state[2], d = state[3];
        int e = state[4], f = state[5], g = state[6], h = state[7];
        for (int t = 0; t < 64; t++) {
            int first = h + spin(e, 6, 11, 25) + ((e & f) ^ (~e & g)) + CONSTANTS[t] + words[t];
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
        state[0] += a;
        state[1] += b;
        state[2] += c;
        state[3] += d;
        state[4] += e;
        state[5] += f;
        state[6] += g;
        state[7] += h;
    }

    private static int spin(int x, int a, int b, int c) {
        return Integer.rotateRight(x, a) ^ Integer.rotateRight(x, b) ^ Integer.rotateRight(x, c);
    }

    private static int stir(int x, int a, int b, int shift) {
        return Integer.rotateRight(x, a) ^ Integer.rotateRight(x, b) ^ (x >>> shift);
    }
}
