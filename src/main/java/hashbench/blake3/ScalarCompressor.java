package hashbench.blake3;

import static java.lang.Integer.rotateRight;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One node after the other, in plain Java: the twin that runs on every JVM. */
final class ScalarCompressor implements Compressor {
    private final int[] value = new int[8];
    private final byte[] padded = new byte[BLOCK_LENGTH];
    /** The state's second half, which only a long output needs. */
    private int @Nullable [] rest;

    private final Mode mode;

    ScalarCompressor(Mode mode) {
        this.mode = mode;
    }

    @Override
    public void compress(
            byte[] in, int offset, int length, int count, int kind, long counter, byte[] out, int outOffset) {
        for (int node = 0; node < count; node++) {
            compressNode(in, offset + node * length, length, kind, kind == CHUNK ? counter + node : 0);
            for (int word = 0; word < 8; word++) {
                Words.write(out, outOffset + node * VALUE_LENGTH + 4 * word, value[word]);
            }
        }
    }

    @Override
    public Mode mode() {
        return mode;
    }

    @Override
    public Compressor another(Mode other) {
        return new ScalarCompressor(other);
    }

    /** Writes any length of output. The root's last block is compressed again and again, with a rising counter, for 64 bytes each time. */
    void extend(byte[] in, int offset, int length, int kind, byte[] out, int outOffset, int outLength) {
        int done = compressAllButLast(in, offset, length, kind, 0);
        int[] before = value.clone();
        int[] second = new int[8];
        rest = second;
        byte[] block = new byte[BLOCK_LENGTH];
        for (long at = 0; at < outLength; at += BLOCK_LENGTH) {
            System.arraycopy(before, 0, value, 0, 8);
            compressLast(in, offset + done, length - done, at / BLOCK_LENGTH, mode.flags(kind, done == 0, true));
            for (int word = 0; word < 8; word++) {
                Words.write(block, 4 * word, value[word]);
                Words.write(block, VALUE_LENGTH + 4 * word, second[word] ^ before[word]);
            }
            System.arraycopy(block, 0, out, outOffset + (int) at, (int) Math.min(BLOCK_LENGTH, outLength - at));
        }
    }

    private void compressNode(byte[] in, int offset, int length, int kind, long counter) {
        int done = compressAllButLast(in, offset, length, kind, counter);
        compressLast(in, offset + done, length - done, counter, mode.flags(kind, done == 0, true));
    }

    /** Returns how many bytes that took. */
    private int compressAllButLast(byte[] in, int offset, int length, int kind, long counter) {
        System.arraycopy(mode.key, 0, value, 0, 8);
        int done = 0;
        for (; length - done > BLOCK_LENGTH; done += BLOCK_LENGTH) {
            compressBlock(in, offset + done, BLOCK_LENGTH, counter, mode.flags(kind, done == 0, false));
        }
        return done;
    }

    private void compressLast(byte[] in, int offset, int length, long counter, int flags) {
        if (length == BLOCK_LENGTH) {
            compressBlock(in, offset, length, counter, flags);
        } else {
            Arrays.fill(padded, (byte) 0);
            System.arraycopy(in, offset, padded, 0, length);
            compressBlock(padded, 0, length, counter, flags);
        }
    }

    /** The state and the message are locals, not arrays, so that the JIT can keep them in registers. */
    private void compressBlock(byte[] in, int offset, int length, long counter, int flags) {
        int m0 = Words.read(in, offset);
        int m1 = Words.read(in, offset + 4);
        int m2 = Words.read(in, offset + 8);
        int m3 = Words.read(in, offset + 12);
        int m4 = Words.read(in, offset + 16);
        int m5 = Words.read(in, offset + 20);
        int m6 = Words.read(in, offset + 24);
        int m7 = Words.read(in, offset + 28);
        int m8 = Words.read(in, offset + 32);
        int m9 = Words.read(in, offset + 36);
        int m10 = Words.read(in, offset + 40);
        int m11 = Words.read(in, offset + 44);
        int m12 = Words.read(in, offset + 48);
        int m13 = Words.read(in, offset + 52);
        int m14 = Words.read(in, offset + 56);
        int m15 = Words.read(in, offset + 60);

        int v0 = value[0];
        int v1 = value[1];
        int v2 = value[2];
        int v3 = value[3];
        int v4 = value[4];
        int v5 = value[5];
        int v6 = value[6];
        int v7 = value[7];
        int v8 = Words.IV[0];
        int v9 = Words.IV[1];
        int v10 = Words.IV[2];
        int v11 = Words.IV[3];
        int v12 = (int) counter;
        int v13 = (int) (counter >>> 32);
        int v14 = length;
        int v15 = flags;

        for (int round = 0; round < 7; round++) {
            // The columns.
            v0 = v0 + m0 + v4;
            v12 = rotateRight(v12 ^ v0, 16);
            v8 += v12;
            v4 = rotateRight(v4 ^ v8, 12);
            v0 = v0 + m1 + v4;
            v12 = rotateRight(v12 ^ v0, 8);
            v8 += v12;
            v4 = rotateRight(v4 ^ v8, 7);

            v1 = v1 + m2 + v5;
            v13 = rotateRight(v13 ^ v1, 16);
            v9 += v13;
            v5 = rotateRight(v5 ^ v9, 12);
            v1 = v1 + m3 + v5;
            v13 = rotateRight(v13 ^ v1, 8);
            v9 += v13;
            v5 = rotateRight(v5 ^ v9, 7);

            v2 = v2 + m4 + v6;
            v14 = rotateRight(v14 ^ v2, 16);
            v10 += v14;
            v6 = rotateRight(v6 ^ v10, 12);
            v2 = v2 + m5 + v6;
            v14 = rotateRight(v14 ^ v2, 8);
            v10 += v14;
            v6 = rotateRight(v6 ^ v10, 7);

            v3 = v3 + m6 + v7;
            v15 = rotateRight(v15 ^ v3, 16);
            v11 += v15;
            v7 = rotateRight(v7 ^ v11, 12);
            v3 = v3 + m7 + v7;
            v15 = rotateRight(v15 ^ v3, 8);
            v11 += v15;
            v7 = rotateRight(v7 ^ v11, 7);

            // The diagonals.
            v0 = v0 + m8 + v5;
            v15 = rotateRight(v15 ^ v0, 16);
            v10 += v15;
            v5 = rotateRight(v5 ^ v10, 12);
            v0 = v0 + m9 + v5;
            v15 = rotateRight(v15 ^ v0, 8);
            v10 += v15;
            v5 = rotateRight(v5 ^ v10, 7);

            v1 = v1 + m10 + v6;
            v12 = rotateRight(v12 ^ v1, 16);
            v11 += v12;
            v6 = rotateRight(v6 ^ v11, 12);
            v1 = v1 + m11 + v6;
            v12 = rotateRight(v12 ^ v1, 8);
            v11 += v12;
            v6 = rotateRight(v6 ^ v11, 7);

            v2 = v2 + m12 + v7;
            v13 = rotateRight(v13 ^ v2, 16);
            v8 += v13;
            v7 = rotateRight(v7 ^ v8, 12);
            v2 = v2 + m13 + v7;
            v13 = rotateRight(v13 ^ v2, 8);
            v8 += v13;
            v7 = rotateRight(v7 ^ v8, 7);

            v3 = v3 + m14 + v4;
            v14 = rotateRight(v14 ^ v3, 16);
            v9 += v14;
            v4 = rotateRight(v4 ^ v9, 12);
            v3 = v3 + m15 + v4;
            v14 = rotateRight(v14 ^ v3, 8);
            v9 += v14;
            v4 = rotateRight(v4 ^ v9, 7);

            // The message permutation is two cycles of eight words.
            int first0 = m0;
            m0 = m2;
            m2 = m3;
            m3 = m10;
            m10 = m12;
            m12 = m9;
            m9 = m11;
            m11 = m5;
            m5 = first0;
            int first1 = m1;
            m1 = m6;
            m6 = m4;
            m4 = m7;
            m7 = m13;
            m13 = m14;
            m14 = m15;
            m15 = m8;
            m8 = first1;
        }

        value[0] = v0 ^ v8;
        value[1] = v1 ^ v9;
        value[2] = v2 ^ v10;
        value[3] = v3 ^ v11;
        value[4] = v4 ^ v12;
        value[5] = v5 ^ v13;
        value[6] = v6 ^ v14;
        value[7] = v7 ^ v15;
        if (rest != null) {
            rest[0] = v8;
            rest[1] = v9;
            rest[2] = v10;
            rest[3] = v11;
            rest[4] = v12;
            rest[5] = v13;
            rest[6] = v14;
            rest[7] = v15;
        }
    }
}
