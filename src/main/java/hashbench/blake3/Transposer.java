package hashbench.blake3;

import static hashbench.blake3.Lanes.BYTES;
import static hashbench.blake3.Lanes.INTS;
import static hashbench.blake3.Lanes.LANES;
import static jdk.incubator.vector.ByteVector.fromArray;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorShuffle;

/**
 * Turns squares of words so that each node's words, which arrive as one vector, end up in one lane. This is for
 * four and eight lanes; 16 have the {@link WideTransposer}.
 *
 * <p>Pairs of rows exchange four words, then two, then one. Shuffles are the costly part, above all on JDK 17, which
 * checks each one's indexes every time. So both rows' words travel in one shuffle, and neighbouring words move by a
 * shift instead. There are no helpers, for the reason given in {@link VectorRounds}.
 */
final class Transposer {
    private static final VectorShuffle<Integer> FLIP_2 = VectorShuffle.fromOp(INTS, lane -> lane ^ 2);
    private static final VectorShuffle<Integer> FLIP_4 = VectorShuffle.fromOp(INTS, lane -> (lane ^ 4) % LANES);
    private static final VectorMask<Integer> BIT_1 = VectorMask.fromLong(INTS, 0b10101010);
    private static final VectorMask<Integer> BIT_2 = VectorMask.fromLong(INTS, 0b11001100);
    private static final VectorMask<Integer> BIT_4 = VectorMask.fromLong(INTS, 0b11110000);

    private Transposer() {}

    /**
     * Reads {@code LANES} words for each lane into {@code block}, from index {@code at}.
     *
     * @param stride the bytes from one lane's row to the next
     * @param span the bytes from the first row to the last; spare lanes repeat the last
     */
    static void transpose(byte[] in, int offset, int stride, int span, int[] block, int at) {
        if (Drill.isIdle(block)) {
            return;
        }
        // A method of its own would be so small that C2 inlines it into the drill, whose calls then do not count.
        if (LANES == 4) {
            IntVector r0 = fromArray(BYTES, in, offset).reinterpretAsInts();
            IntVector r1 = fromArray(BYTES, in, offset + Math.min(stride, span)).reinterpretAsInts();
            IntVector r2 =
                    fromArray(BYTES, in, offset + Math.min(2 * stride, span)).reinterpretAsInts();
            IntVector r3 =
                    fromArray(BYTES, in, offset + Math.min(3 * stride, span)).reinterpretAsInts();
            IntVector moved;

            moved = r2.blend(r0, BIT_2).rearrange(FLIP_2);
            r0 = r0.blend(moved, BIT_2);
            r2 = moved.blend(r2, BIT_2);
            moved = r3.blend(r1, BIT_2).rearrange(FLIP_2);
            r1 = r1.blend(moved, BIT_2);
            r3 = moved.blend(r3, BIT_2);

            moved = r1.reinterpretAsLongs().lanewise(LSHL, 32).reinterpretAsInts();
            r0.blend(moved, BIT_1).intoArray(block, at);
            moved = r0.reinterpretAsLongs().lanewise(LSHR, 32).reinterpretAsInts();
            moved.blend(r1, BIT_1).intoArray(block, at + 4);
            moved = r3.reinterpretAsLongs().lanewise(LSHL, 32).reinterpretAsInts();
            r2.blend(moved, BIT_1).intoArray(block, at + 8);
            moved = r2.reinterpretAsLongs().lanewise(LSHR, 32).reinterpretAsInts();
            moved.blend(r3, BIT_1).intoArray(block, at + 12);
            return;
        }
        IntVector r0 = fromArray(BYTES, in, offset).reinterpretAsInts();
        IntVector r1 = fromArray(BYTES, in, offset + Math.min(stride, span)).reinterpretAsInts();
        IntVector r2 = fromArray(BYTES, in, offset + Math.min(2 * stride, span)).reinterpretAsInts();
        IntVector r3 = fromArray(BYTES, in, offset + Math.min(3 * stride, span)).reinterpretAsInts();
        IntVector r4 = fromArray(BYTES, in, offset + Math.min(4 * stride, span)).reinterpretAsInts();
        IntVector r5 = fromArray(BYTES, in, offset + Math.min(5 * stride, span)).reinterpretAsInts();
        IntVector r6 = fromArray(BYTES, in, offset + Math.min(6 * stride, span)).reinterpretAsInts();
        IntVector r7 = fromArray(BYTES, in, offset + Math.min(7 * stride, span)).reinterpretAsInts();
        IntVector moved;

        moved = r4.blend(r0, BIT_4).rearrange(FLIP_4);
        r0 = r0.blend(moved, BIT_4);
        r4 = moved.blend(r4, BIT_4);
        moved = r5.blend(r1, BIT_4).rearrange(FLIP_4);
        r1 = r1.blend(moved, BIT_4);
        r5 = moved.blend(r5, BIT_4);
        moved = r6.blend(r2, BIT_4).rearrange(FLIP_4);
        r2 = r2.blend(moved, BIT_4);
        r6 = moved.blend(r6, BIT_4);
        moved = r7.blend(r3, BIT_4).rearrange(FLIP_4);
        r3 = r3.blend(moved, BIT_4);
        r7 = moved.blend(r7, BIT_4);

        moved = r2.blend(r0, BIT_2).rearrange(FLIP_2);
        r0 = r0.blend(moved, BIT_2);
        r2 = moved.blend(r2, BIT_2);
        moved = r3.blend(r1, BIT_2).rearrange(FLIP_2);
        r1 = r1.blend(moved, BIT_2);
        r3 = moved.blend(r3, BIT_2);
        moved = r6.blend(r4, BIT_2).rearrange(FLIP_2);
        r4 = r4.blend(moved, BIT_2);
        r6 = moved.blend(r6, BIT_2);
        moved = r7.blend(r5, BIT_2).rearrange(FLIP_2);
        r5 = r5.blend(moved, BIT_2);
        r7 = moved.blend(r7, BIT_2);

        moved = r1.reinterpretAsLongs().lanewise(LSHL, 32).reinterpretAsInts();
        r0.blend(moved, BIT_1).intoArray(block, at);
        moved = r0.reinterpretAsLongs().lanewise(LSHR, 32).reinterpretAsInts();
        moved.blend(r1, BIT_1).intoArray(block, at + 8);
        moved = r3.reinterpretAsLongs().lanewise(LSHL, 32).reinterpretAsInts();
        r2.blend(moved, BIT_1).intoArray(block, at + 16);
        moved = r2.reinterpretAsLongs().lanewise(LSHR, 32).reinterpretAsInts();
        moved.blend(r3, BIT_1).intoArray(block, at + 24);
        moved = r5.reinterpretAsLongs().lanewise(LSHL, 32).reinterpretAsInts();
        r4.blend(moved, BIT_1).intoArray(block, at + 32);
        moved = r4.reinterpretAsLongs().lanewise(LSHR, 32).reinterpretAsInts();
        moved.blend(r5, BIT_1).intoArray(block, at + 40);
        moved = r7.reinterpretAsLongs().lanewise(LSHL, 32).reinterpretAsInts();
        r6.blend(moved, BIT_1).intoArray(block, at + 48);
        moved = r6.reinterpretAsLongs().lanewise(LSHR, 32).reinterpretAsInts();
        moved.blend(r7, BIT_1).intoArray(block, at + 56);
    }
}
