package hashbench.blake3;

import static hashbench.blake3.Lanes.BYTES;
import static hashbench.blake3.Lanes.INTS;
import static jdk.incubator.vector.ByteVector.fromArray;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorShuffle;

/**
 * {@link WideTransposer}'s work on any JDK, in the steps of {@link Transposer}, whose warnings hold here too.
 *
 * <p>Where {@link Transposer} blends, this class writes {@code (a ^ b) & bits ^ a}, which takes b where the bits are set
 * and a elsewhere. With AVX-512 that is one instruction, and JDK 17 makes two of a blend.
 *
 * <p>The shifts come first here. C2 puts off inlining once a method has grown large, and if that begins in the middle of a
 * reinterpretation, it is left as a call that allocates.
 */
final class BlendTransposer {
    private static final VectorShuffle<Integer> FLIP_2 = VectorShuffle.fromOp(INTS, lane -> lane ^ 2);
    private static final VectorShuffle<Integer> FLIP_4 = VectorShuffle.fromOp(INTS, lane -> lane ^ 4);
    private static final IntVector ODD = Lanes.withBit(1);
    private static final IntVector EVEN = ODD.not();
    private static final IntVector BIT_2 = Lanes.withBit(2);
    private static final IntVector BIT_4 = Lanes.withBit(4);
    private static final IntVector BIT_8 = Lanes.withBit(8);

    private BlendTransposer() {}

    static void readRows(byte[] in, int offset, int stride, int span, int upper, int[] block, int at) {
        if (Drill.isIdle(block)) {
            return;
        }
        int row1 = offset + Math.min(stride, span);
        int row2 = offset + Math.min(2 * stride, span);
        int row3 = offset + Math.min(3 * stride, span);
        int row4 = offset + Math.min(4 * stride, span);
        int row5 = offset + Math.min(5 * stride, span);
        int row6 = offset + Math.min(6 * stride, span);
        int row7 = offset + Math.min(7 * stride, span);
        IntVector r0 = fromArray(BYTES, in, offset).reinterpretAsInts();
        IntVector r1 = fromArray(BYTES, in, row1).reinterpretAsInts();
        IntVector r2 = fromArray(BYTES, in, row2).reinterpretAsInts();
        IntVector r3 = fromArray(BYTES, in, row3).reinterpretAsInts();
        IntVector r4 = fromArray(BYTES, in, row4).reinterpretAsInts();
        IntVector r5 = fromArray(BYTES, in, row5).reinterpretAsInts();
        IntVector r6 = fromArray(BYTES, in, row6).reinterpretAsInts();
        IntVector r7 = fromArray(BYTES, in, row7).reinterpretAsInts();
        if (upper != 0) {
            IntVector second;
            second = fromArray(BYTES, in, offset + upper).reinterpretAsInts();
            r0 = r0.lanewise(XOR, second).and(BIT_8).lanewise(XOR, r0);
            second = fromArray(BYTES, in, row1 + upper).reinterpretAsInts();
            r1 = r1.lanewise(XOR, second).and(BIT_8).lanewise(XOR, r1);
            second = fromArray(BYTES, in, row2 + upper).reinterpretAsInts();
            r2 = r2.lanewise(XOR, second).and(BIT_8).lanewise(XOR, r2);
            second = fromArray(BYTES, in, row3 + upper).reinterpretAsInts();
            r3 = r3.lanewise(XOR, second).and(BIT_8).lanewise(XOR, r3);
            second = fromArray(BYTES, in, row4 + upper).reinterpretAsInts();
            r4 = r4.lanewise(XOR, second).and(BIT_8).lanewise(XOR, r4);
            second = fromArray(BYTES, in, row5 + upper).reinterpretAsInts();
            r5 = r5.lanewise(XOR, second).and(BIT_8).lanewise(XOR, r5);
            second = fromArray(BYTES, in, row6 + upper).reinterpretAsInts();
            r6 = r6.lanewise(XOR, second).and(BIT_8).lanewise(XOR, r6);
            second = fromArray(BYTES, in, row7 + upper).reinterpretAsInts();
            r7 = r7.lanewise(XOR, second).and(BIT_8).lanewise(XOR, r7);
        }
        IntVector moved;

        moved = r0.reinterpretAsLongs().lanewise(LSHR, 32).reinterpretAsInts();
        r0 = r0.and(EVEN).or(r1.reinterpretAsLongs().lanewise(LSHL, 32).reinterpretAsInts());
        r1 = r1.and(ODD).or(moved);
        moved = r2.reinterpretAsLongs().lanewise(LSHR, 32).reinterpretAsInts();
        r2 = r2.and(EVEN).or(r3.reinterpretAsLongs().lanewise(LSHL, 32).reinterpretAsInts());
        r3 = r3.and(ODD).or(moved);
        moved = r4.reinterpretAsLongs().lanewise(LSHR, 32).reinterpretAsInts();
        r4 = r4.and(EVEN).or(r5.reinterpretAsLongs().lanewise(LSHL, 32).reinterpretAsInts());
        r5 = r5.and(ODD).or(moved);
        moved = r6.reinterpretAsLongs().lanewise(LSHR, 32).reinterpretAsInts();
        r6 = r6.and(EVEN).or(r7.reinterpretAsLongs().lanewise(LSHL, 32).reinterpretAsInts());
        r7 = r7.and(ODD).or(moved);

        moved = r4.lanewise(XOR, r0).and(BIT_4).lanewise(XOR, r4).rearrange(FLIP_4);
        r0 = r0.lanewise(XOR, moved).and(BIT_4).lanewise(XOR, r0);
        r4 = moved.lanewise(XOR, r4).and(BIT_4).lanewise(XOR, moved);
        moved = r5.lanewise(XOR, r1).and(BIT_4).lanewise(XOR, r5).rearrange(FLIP_4);
        r1 = r1.lanewise(XOR, moved).and(BIT_4).lanewise(XOR, r1);
        r5 = moved.lanewise(XOR, r5).and(BIT_4).lanewise(XOR, moved);
        moved = r6.lanewise(XOR, r2).and(BIT_4).lanewise(XOR, r6).rearrange(FLIP_4);
        r2 = r2.lanewise(XOR, moved).and(BIT_4).lanewise(XOR, r2);
        r6 = moved.lanewise(XOR, r6).and(BIT_4).lanewise(XOR, moved);
        moved = r7.lanewise(XOR, r3).and(BIT_4).lanewise(XOR, r7).rearrange(FLIP_4);
        r3 = r3.lanewise(XOR, moved).and(BIT_4).lanewise(XOR, r3);
        r7 = moved.lanewise(XOR, r7).and(BIT_4).lanewise(XOR, moved);

        moved = r2.lanewise(XOR, r0).and(BIT_2).lanewise(XOR, r2).rearrange(FLIP_2);
        r0 = r0.lanewise(XOR, moved).and(BIT_2).lanewise(XOR, r0);
        r2 = moved.lanewise(XOR, r2).and(BIT_2).lanewise(XOR, moved);
        moved = r3.lanewise(XOR, r1).and(BIT_2).lanewise(XOR, r3).rearrange(FLIP_2);
        r1 = r1.lanewise(XOR, moved).and(BIT_2).lanewise(XOR, r1);
        r3 = moved.lanewise(XOR, r3).and(BIT_2).lanewise(XOR, moved);
        moved = r6.lanewise(XOR, r4).and(BIT_2).lanewise(XOR, r6).rearrange(FLIP_2);
        r4 = r4.lanewise(XOR, moved).and(BIT_2).lanewise(XOR, r4);
        r6 = moved.lanewise(XOR, r6).and(BIT_2).lanewise(XOR, moved);
        moved = r7.lanewise(XOR, r5).and(BIT_2).lanewise(XOR, r7).rearrange(FLIP_2);
        r5 = r5.lanewise(XOR, moved).and(BIT_2).lanewise(XOR, r5);
        r7 = moved.lanewise(XOR, r7).and(BIT_2).lanewise(XOR, moved);

        r0.intoArray(block, at);
        r1.intoArray(block, at + 16);
        r2.intoArray(block, at + 32);
        r3.intoArray(block, at + 48);
        r4.intoArray(block, at + 64);
        r5.intoArray(block, at + 80);
        r6.intoArray(block, at + 96);
        r7.intoArray(block, at + 112);
    }

    static void write(int[] values, byte[] out, int offset) {
        if (Drill.isIdle(values)) {
            return;
        }
        IntVector r0 = IntVector.fromArray(INTS, values, 0);
        IntVector r1 = IntVector.fromArray(INTS, values, 16);
        IntVector r2 = IntVector.fromArray(INTS, values, 32);
        IntVector r3 = IntVector.fromArray(INTS, values, 48);
        IntVector r4 = IntVector.fromArray(INTS, values, 64);
        IntVector r5 = IntVector.fromArray(INTS, values, 80);
        IntVector r6 = IntVector.fromArray(INTS, values, 96);
        IntVector r7 = IntVector.fromArray(INTS, values, 112);
        IntVector moved;

        moved = r0.reinterpretAsLongs().lanewise(LSHR, 32).reinterpretAsInts();
        r0 = r0.and(EVEN).or(r1.reinterpretAsLongs().lanewise(LSHL, 32).reinterpretAsInts());
        r1 = r1.and(ODD).or(moved);
        moved = r2.reinterpretAsLongs().lanewise(LSHR, 32).reinterpretAsInts();
        r2 = r2.and(EVEN).or(r3.reinterpretAsLongs().lanewise(LSHL, 32).reinterpretAsInts());
        r3 = r3.and(ODD).or(moved);
        moved = r4.reinterpretAsLongs().lanewise(LSHR, 32).reinterpretAsInts();
        r4 = r4.and(EVEN).or(r5.reinterpretAsLongs().lanewise(LSHL, 32).reinterpretAsInts());
        r5 = r5.and(ODD).or(moved);
        moved = r6.reinterpretAsLongs().lanewise(LSHR, 32).reinterpretAsInts();
        r6 = r6.and(EVEN).or(r7.reinterpretAsLongs().lanewise(LSHL, 32).reinterpretAsInts());
        r7 = r7.and(ODD).or(moved);

        moved = r4.lanewise(XOR, r0).and(BIT_4).lanewise(XOR, r4).rearrange(FLIP_4);
        r0 = r0.lanewise(XOR, moved).and(BIT_4).lanewise(XOR, r0);
        r4 = moved.lanewise(XOR, r4).and(BIT_4).lanewise(XOR, moved);
        moved = r5.lanewise(XOR, r1).and(BIT_4).lanewise(XOR, r5).rearrange(FLIP_4);
        r1 = r1.lanewise(XOR, moved).and(BIT_4).lanewise(XOR, r1);
        r5 = moved.lanewise(XOR, r5).and(BIT_4).lanewise(XOR, moved);
        moved = r6.lanewise(XOR, r2).and(BIT_4).lanewise(XOR, r6).rearrange(FLIP_4);
        r2 = r2.lanewise(XOR, moved).and(BIT_4).lanewise(XOR, r2);
        r6 = moved.lanewise(XOR, r6).and(BIT_4).lanewise(XOR, moved);
        moved = r7.lanewise(XOR, r3).and(BIT_4).lanewise(XOR, r7).rearrange(FLIP_4);
        r3 = r3.lanewise(XOR, moved).and(BIT_4).lanewise(XOR, r3);
        r7 = moved.lanewise(XOR, r7).and(BIT_4).lanewise(XOR, moved);

        moved = r2.lanewise(XOR, r0).and(BIT_2).lanewise(XOR, r2).rearrange(FLIP_2);
        r0 = r0.lanewise(XOR, moved).and(BIT_2).lanewise(XOR, r0);
        r2 = moved.lanewise(XOR, r2).and(BIT_2).lanewise(XOR, moved);
        moved = r3.lanewise(XOR, r1).and(BIT_2).lanewise(XOR, r3).rearrange(FLIP_2);
        r1 = r1.lanewise(XOR, moved).and(BIT_2).lanewise(XOR, r1);
        r3 = moved.lanewise(XOR, r3).and(BIT_2).lanewise(XOR, moved);
        moved = r6.lanewise(XOR, r4).and(BIT_2).lanewise(XOR, r6).rearrange(FLIP_2);
        r4 = r4.lanewise(XOR, moved).and(BIT_2).lanewise(XOR, r4);
        r6 = moved.lanewise(XOR, r6).and(BIT_2).lanewise(XOR, moved);
        moved = r7.lanewise(XOR, r5).and(BIT_2).lanewise(XOR, r7).rearrange(FLIP_2);
        r5 = r5.lanewise(XOR, moved).and(BIT_2).lanewise(XOR, r5);
        r7 = moved.lanewise(XOR, r7).and(BIT_2).lanewise(XOR, moved);

        r0.reinterpretAsBytes().intoArray(out, offset);
        r1.reinterpretAsBytes().intoArray(out, offset + 64);
        r2.reinterpretAsBytes().intoArray(out, offset + 128);
        r3.reinterpretAsBytes().intoArray(out, offset + 192);
        r4.reinterpretAsBytes().intoArray(out, offset + 256);
        r5.reinterpretAsBytes().intoArray(out, offset + 320);
        r6.reinterpretAsBytes().intoArray(out, offset + 384);
        r7.reinterpretAsBytes().intoArray(out, offset + 448);
    }
}
