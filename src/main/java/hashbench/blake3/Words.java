package hashbench.blake3;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** BLAKE3's words: 32 bits, little-endian. */
final class Words {
    static final int[] IV = {
        0x6A09E667, 0xBB67AE85, 0x3C6EF372, 0xA54FF53A, 0x510E527F, 0x9B05688C, 0x1F83D9AB, 0x5BE0CD19
    };

    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle TWO_WORDS =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Words() {}

    static int read(byte[] bytes, int offset) {
        return (int) WORD.get(bytes, offset);
    }

    /** Reads a word of which only the first {@code length} bytes exist. */
    static int readPadded(byte[] bytes, int offset, int length) {
        if (offset + Integer.BYTES <= bytes.length) {
            return read(bytes, offset) & (int) ((1L << (8 * length)) - 1);
        }
        int word = 0;
        for (int i = 0; i < length; i++) {
            word |= (bytes[offset + i] & 0xFF) << (8 * i);
        }
        return word;
    }

    static void write(byte[] bytes, int offset, int word) {
        WORD.set(bytes, offset, word);
    }

    static void writeTwo(byte[] bytes, int offset, int first, int second) {
        TWO_WORDS.set(bytes, offset, Integer.toUnsignedLong(first) | (long) second << Integer.SIZE);
    }
}
