package hashbench.quality;

import hashbench.digest.Hasher;
import java.util.function.Supplier;

/** Flips one bit of a message at a time, and counts which bits of the digest flip with it. */
public final class Avalanche {
    /** Every bit of a 32-byte message. In a longer one they are evenly spread, and include the first and the last. */
    private static final int FLIPPED_BITS = 256;

    private Avalanche() {}

    /** Returns a row for each flipped bit of the message, with a count for each bit of the digest. */
    public static int[][] count(Hasher hasher, Supplier<byte[]> series, int messages) {
        byte[] original = new byte[hasher.digestLength()];
        byte[] changed = new byte[original.length];
        int[][] flips = new int[FLIPPED_BITS][original.length * Byte.SIZE];
        for (int done = 0; done < messages; done++) {
            byte[] message = series.get();
            hasher.hash(message, 0, message.length, original, 0);
            for (int row = 0; row < FLIPPED_BITS; row++) {
                int bit = row * (message.length * Byte.SIZE - 1) / (FLIPPED_BITS - 1);
                flip(message, bit);
                hasher.hash(message, 0, message.length, changed, 0);
                flip(message, bit);
                addDifferences(original, changed, flips[row]);
            }
        }
        return flips;
    }

    private static void flip(byte[] message, int bit) {
        message[bit / Byte.SIZE] ^= (byte) (0x80 >>> (bit % Byte.SIZE));
    }

    private static void addDifferences(byte[] original, byte[] changed, int[] counts) {
        for (int at = 0; at < original.length; at++) {
            int difference = original[at] ^ changed[at];
            for (int bit = 0; bit < Byte.SIZE; bit++) {
                counts[at * Byte.SIZE + bit] += (difference >>> (Byte.SIZE - 1 - bit)) & 1;
            }
        }
    }
}
