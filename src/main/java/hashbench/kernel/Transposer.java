package hashbench.kernel;

import static hashbench.kernel.Lanes.BYTES;
import static hashbench.kernel.Lanes.INTS;
import static hashbench.kernel.Lanes.LANES;
import static jdk.incubator.vector.ByteVector.fromArray;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorShuffle;

/**
 * Turns a square of words so that each node's words, which arrive as one vector, end up in one lane.
 *
 * <p>Moving words across lanes is slow and blending is fast, so only the first and last step move anything. The first
 * puts word w of row r in lane {@code w ^ r}, which gives each row's word w a lane of its own. Blends then gather
 * them into one vector, and the last step puts that in order. There are no helpers, as in {@link VectorRounds}.
 */
final class Transposer {
    private static final VectorShuffle<Integer> XOR_1 = xor(1);
    private static final VectorShuffle<Integer> XOR_2 = xor(2);
    private static final VectorShuffle<Integer> XOR_3 = xor(3);
    private static final VectorShuffle<Integer> XOR_4 = xor(4);
    private static final VectorShuffle<Integer> XOR_5 = xor(5);
    private static final VectorShuffle<Integer> XOR_6 = xor(6);
    private static final VectorShuffle<Integer> XOR_7 = xor(7);
    private static final VectorMask<Integer> BIT_1 = VectorMask.fromLong(INTS, 0b10101010);
    private static final VectorMask<Integer> BIT_2 = VectorMask.fromLong(INTS, 0b11001100);
    private static final VectorMask<Integer> BIT_4 = VectorMask.fromLong(INTS, 0b11110000);

    private Transposer() {}

    private static VectorShuffle<Integer> xor(int bits) {
        return VectorShuffle.fromOp(INTS, lane -> (lane ^ bits) % LANES);
    }

    /**
     * Reads {@code LANES} words for each lane into {@code block}, from index {@code at}.
     *
     * @param stride the bytes from one lane's row to the next
     * @param span the bytes from the first row to the last; spare lanes repeat the last row
     */
    static void transpose(byte[] in, int offset, int stride, int span, int[] block, int at) {
        if (LANES == 8) {
            transposeEight(in, offset, stride, span, block, at);
        } else {
            transposeFour(in, offset, stride, span, block, at);
        }
    }

    private static void transposeEight(byte[] in, int offset, int stride, int span, int[] block, int at) {
        IntVector a0 = fromArray(BYTES, in, offset).reinterpretAsInts();
        IntVector a1 = fromArray(BYTES, in, offset + Math.min(stride, span)).reinterpretAsInts();
        IntVector a2 = fromArray(BYTES, in, offset + Math.min(2 * stride, span)).reinterpretAsInts();
        IntVector a3 = fromArray(BYTES, in, offset + Math.min(3 * stride, span)).reinterpretAsInts();
        IntVector a4 = fromArray(BYTES, in, offset + Math.min(4 * stride, span)).reinterpretAsInts();
        IntVector a5 = fromArray(BYTES, in, offset + Math.min(5 * stride, span)).reinterpretAsInts();
        IntVector a6 = fromArray(BYTES, in, offset + Math.min(6 * stride, span)).reinterpretAsInts();
        IntVector a7 = fromArray(BYTES, in, offset + Math.min(7 * stride, span)).reinterpretAsInts();
        a1 = a1.rearrange(XOR_1);
        a2 = a2.rearrange(XOR_2);
        a3 = a3.rearrange(XOR_3);
        a4 = a4.rearrange(XOR_4);
        a5 = a5.rearrange(XOR_5);
        a6 = a6.rearrange(XOR_6);
        a7 = a7.rearrange(XOR_7);

        IntVector b0 = a0.blend(a1, BIT_1);
        IntVector b1 = a1.blend(a0, BIT_1);
        IntVector b2 = a2.blend(a3, BIT_1);
        IntVector b3 = a3.blend(a2, BIT_1);
        IntVector b4 = a4.blend(a5, BIT_1);
        IntVector b5 = a5.blend(a4, BIT_1);
        IntVector b6 = a6.blend(a7, BIT_1);
        IntVector b7 = a7.blend(a6, BIT_1);

        IntVector c0 = b0.blend(b2, BIT_2);
        IntVector c1 = b1.blend(b3, BIT_2);
        IntVector c2 = b2.blend(b0, BIT_2);
        IntVector c3 = b3.blend(b1, BIT_2);
        IntVector c4 = b4.blend(b6, BIT_2);
        IntVector c5 = b5.blend(b7, BIT_2);
        IntVector c6 = b6.blend(b4, BIT_2);
        IntVector c7 = b7.blend(b5, BIT_2);

        IntVector d0 = c0.blend(c4, BIT_4);
        IntVector d1 = c1.blend(c5, BIT_4);
        IntVector d2 = c2.blend(c6, BIT_4);
        IntVector d3 = c3.blend(c7, BIT_4);
        IntVector d4 = c4.blend(c0, BIT_4);
        IntVector d5 = c5.blend(c1, BIT_4);
        IntVector d6 = c6.blend(c2, BIT_4);
        IntVector d7 = c7.blend(c3, BIT_4);

        d0.intoArray(block, at);
        d1.rearrange(XOR_1).intoArray(block, at + 8);
        d2.rearrange(XOR_2).intoArray(block, at + 16);
        d3.rearrange(XOR_3).intoArray(block, at + 24);
        d4.rearrange(XOR_4).intoArray(block, at + 32);
        d5.rearrange(XOR_5).intoArray(block, at + 40);
        d6.rearrange(XOR_6).intoArray(block, at + 48);
        d7.rearrange(XOR_7).intoArray(block, at + 56);
    }

    private static void transposeFour(byte[] in, int offset, int stride, int span, int[] block, int at) {
        IntVector a0 = fromArray(BYTES, in, offset).reinterpretAsInts();
        IntVector a1 = fromArray(BYTES, in, offset + Math.min(stride, span)).reinterpretAsInts();
        IntVector a2 = fromArray(BYTES, in, offset + Math.min(2 * stride, span)).reinterpretAsInts();
        IntVector a3 = fromArray(BYTES, in, offset + Math.min(3 * stride, span)).reinterpretAsInts();
        a1 = a1.rearrange(XOR_1);
        a2 = a2.rearrange(XOR_2);
        a3 = a3.rearrange(XOR_3);

        IntVector b0 = a0.blend(a1, BIT_1);
        IntVector b1 = a1.blend(a0, BIT_1);
        IntVector b2 = a2.blend(a3, BIT_1);
        IntVector b3 = a3.blend(a2, BIT_1);

        IntVector c0 = b0.blend(b2, BIT_2);
        IntVector c1 = b1.blend(b3, BIT_2);
        IntVector c2 = b2.blend(b0, BIT_2);
        IntVector c3 = b3.blend(b1, BIT_2);

        c0.intoArray(block, at);
        c1.rearrange(XOR_1).intoArray(block, at + 4);
        c2.rearrange(XOR_2).intoArray(block, at + 8);
        c3.rearrange(XOR_3).intoArray(block, at + 12);
    }
}
