package hashbench.blake3;

import static hashbench.blake3.Lanes.BYTES;
import static hashbench.blake3.Lanes.INTS;
import static hashbench.blake3.Lanes.LANES;
import static java.lang.invoke.MethodType.methodType;
import static java.util.Objects.requireNonNull;
import static jdk.incubator.vector.ByteVector.fromArray;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.Vector;
import jdk.incubator.vector.VectorMask;
import org.jspecify.annotations.Nullable;

/**
 * {@link WideTransposer}'s work with the shuffle that picks its lanes from two vectors, in half the instructions.
 *
 * <p>That is {@code selectFrom(Vector, Vector)}, which JDK 17 lacks and so cannot compile a call to. C2 inlines a call
 * through a constant method handle as it would the call itself. Such a call declares Throwable, though this one throws nothing.
 * There are no helpers, for the reason given in {@link VectorRounds}.
 */
final class SelectTransposer {
    private static final @Nullable MethodHandle SELECT = findSelect();
    private static final VectorMask<Integer> UPPER_HALF = VectorMask.fromLong(INTS, 0xFF00);
    private static final IntVector LOW_1 = lowOfExchange(1);
    private static final IntVector LOW_2 = lowOfExchange(2);
    private static final IntVector LOW_4 = lowOfExchange(4);
    private static final IntVector LOW_8 = lowOfExchange(8);
    private static final IntVector HIGH_1 = LOW_1.add(1);
    private static final IntVector HIGH_2 = LOW_2.add(2);
    private static final IntVector HIGH_4 = LOW_4.add(4);
    private static final IntVector HIGH_8 = LOW_8.add(8);

    private SelectTransposer() {}

    static boolean isAvailable() {
        return SELECT != null;
    }

    private static @Nullable MethodHandle findSelect() {
        try {
            return MethodHandles.publicLookup()
                    .findVirtual(IntVector.class, "selectFrom", methodType(IntVector.class, Vector.class, Vector.class))
                    .asType(methodType(IntVector.class, IntVector.class, IntVector.class, IntVector.class));
        } catch (ReflectiveOperationException absent) {
            return null;
        }
    }

    /** Where the first of two rows takes its lanes from, when they exchange groups of so many words. */
    private static IntVector lowOfExchange(int words) {
        return Lanes.of(lane -> (lane & words) == 0 ? lane : LANES + lane - words);
    }

    /** One square of 16 words. Turning it whole takes half the loads of two calls to {@link #readRows}. */
    static void readBlock(byte[] in, int offset, int stride, int span, int second, int[] block) {
        if (Drill.isIdle(block)) {
            return;
        }
        int row = offset;
        IntVector r0 = fromArray(BYTES, in, row).reinterpretAsInts();
        IntVector r8 = fromArray(BYTES, in, row + second).reinterpretAsInts();
        row = offset + Math.min(stride, span);
        IntVector r1 = fromArray(BYTES, in, row).reinterpretAsInts();
        IntVector r9 = fromArray(BYTES, in, row + second).reinterpretAsInts();
        row = offset + Math.min(2 * stride, span);
        IntVector r2 = fromArray(BYTES, in, row).reinterpretAsInts();
        IntVector r10 = fromArray(BYTES, in, row + second).reinterpretAsInts();
        row = offset + Math.min(3 * stride, span);
        IntVector r3 = fromArray(BYTES, in, row).reinterpretAsInts();
        IntVector r11 = fromArray(BYTES, in, row + second).reinterpretAsInts();
        row = offset + Math.min(4 * stride, span);
        IntVector r4 = fromArray(BYTES, in, row).reinterpretAsInts();
        IntVector r12 = fromArray(BYTES, in, row + second).reinterpretAsInts();
        row = offset + Math.min(5 * stride, span);
        IntVector r5 = fromArray(BYTES, in, row).reinterpretAsInts();
        IntVector r13 = fromArray(BYTES, in, row + second).reinterpretAsInts();
        row = offset + Math.min(6 * stride, span);
        IntVector r6 = fromArray(BYTES, in, row).reinterpretAsInts();
        IntVector r14 = fromArray(BYTES, in, row + second).reinterpretAsInts();
        row = offset + Math.min(7 * stride, span);
        IntVector r7 = fromArray(BYTES, in, row).reinterpretAsInts();
        IntVector r15 = fromArray(BYTES, in, row + second).reinterpretAsInts();
        MethodHandle select = requireNonNull(SELECT);
        IntVector low;

        try {
            low = (IntVector) select.invokeExact(LOW_8, r0, r8);
            r8 = (IntVector) select.invokeExact(HIGH_8, r0, r8);
            r0 = low;
            low = (IntVector) select.invokeExact(LOW_8, r1, r9);
            r9 = (IntVector) select.invokeExact(HIGH_8, r1, r9);
            r1 = low;
            low = (IntVector) select.invokeExact(LOW_8, r2, r10);
            r10 = (IntVector) select.invokeExact(HIGH_8, r2, r10);
            r2 = low;
            low = (IntVector) select.invokeExact(LOW_8, r3, r11);
            r11 = (IntVector) select.invokeExact(HIGH_8, r3, r11);
            r3 = low;
            low = (IntVector) select.invokeExact(LOW_8, r4, r12);
            r12 = (IntVector) select.invokeExact(HIGH_8, r4, r12);
            r4 = low;
            low = (IntVector) select.invokeExact(LOW_8, r5, r13);
            r13 = (IntVector) select.invokeExact(HIGH_8, r5, r13);
            r5 = low;
            low = (IntVector) select.invokeExact(LOW_8, r6, r14);
            r14 = (IntVector) select.invokeExact(HIGH_8, r6, r14);
            r6 = low;
            low = (IntVector) select.invokeExact(LOW_8, r7, r15);
            r15 = (IntVector) select.invokeExact(HIGH_8, r7, r15);
            r7 = low;

            low = (IntVector) select.invokeExact(LOW_4, r0, r4);
            r4 = (IntVector) select.invokeExact(HIGH_4, r0, r4);
            r0 = low;
            low = (IntVector) select.invokeExact(LOW_4, r1, r5);
            r5 = (IntVector) select.invokeExact(HIGH_4, r1, r5);
            r1 = low;
            low = (IntVector) select.invokeExact(LOW_4, r2, r6);
            r6 = (IntVector) select.invokeExact(HIGH_4, r2, r6);
            r2 = low;
            low = (IntVector) select.invokeExact(LOW_4, r3, r7);
            r7 = (IntVector) select.invokeExact(HIGH_4, r3, r7);
            r3 = low;
            low = (IntVector) select.invokeExact(LOW_4, r8, r12);
            r12 = (IntVector) select.invokeExact(HIGH_4, r8, r12);
            r8 = low;
            low = (IntVector) select.invokeExact(LOW_4, r9, r13);
            r13 = (IntVector) select.invokeExact(HIGH_4, r9, r13);
            r9 = low;
            low = (IntVector) select.invokeExact(LOW_4, r10, r14);
            r14 = (IntVector) select.invokeExact(HIGH_4, r10, r14);
            r10 = low;
            low = (IntVector) select.invokeExact(LOW_4, r11, r15);
            r15 = (IntVector) select.invokeExact(HIGH_4, r11, r15);
            r11 = low;

            low = (IntVector) select.invokeExact(LOW_2, r0, r2);
            r2 = (IntVector) select.invokeExact(HIGH_2, r0, r2);
            r0 = low;
            low = (IntVector) select.invokeExact(LOW_2, r1, r3);
            r3 = (IntVector) select.invokeExact(HIGH_2, r1, r3);
            r1 = low;
            low = (IntVector) select.invokeExact(LOW_2, r4, r6);
            r6 = (IntVector) select.invokeExact(HIGH_2, r4, r6);
            r4 = low;
            low = (IntVector) select.invokeExact(LOW_2, r5, r7);
            r7 = (IntVector) select.invokeExact(HIGH_2, r5, r7);
            r5 = low;
            low = (IntVector) select.invokeExact(LOW_2, r8, r10);
            r10 = (IntVector) select.invokeExact(HIGH_2, r8, r10);
            r8 = low;
            low = (IntVector) select.invokeExact(LOW_2, r9, r11);
            r11 = (IntVector) select.invokeExact(HIGH_2, r9, r11);
            r9 = low;
            low = (IntVector) select.invokeExact(LOW_2, r12, r14);
            r14 = (IntVector) select.invokeExact(HIGH_2, r12, r14);
            r12 = low;
            low = (IntVector) select.invokeExact(LOW_2, r13, r15);
            r15 = (IntVector) select.invokeExact(HIGH_2, r13, r15);
            r13 = low;

            ((IntVector) select.invokeExact(LOW_1, r0, r1)).intoArray(block, 0);
            ((IntVector) select.invokeExact(HIGH_1, r0, r1)).intoArray(block, 16);
            ((IntVector) select.invokeExact(LOW_1, r2, r3)).intoArray(block, 32);
            ((IntVector) select.invokeExact(HIGH_1, r2, r3)).intoArray(block, 48);
            ((IntVector) select.invokeExact(LOW_1, r4, r5)).intoArray(block, 64);
            ((IntVector) select.invokeExact(HIGH_1, r4, r5)).intoArray(block, 80);
            ((IntVector) select.invokeExact(LOW_1, r6, r7)).intoArray(block, 96);
            ((IntVector) select.invokeExact(HIGH_1, r6, r7)).intoArray(block, 112);
            ((IntVector) select.invokeExact(LOW_1, r8, r9)).intoArray(block, 128);
            ((IntVector) select.invokeExact(HIGH_1, r8, r9)).intoArray(block, 144);
            ((IntVector) select.invokeExact(LOW_1, r10, r11)).intoArray(block, 160);
            ((IntVector) select.invokeExact(HIGH_1, r10, r11)).intoArray(block, 176);
            ((IntVector) select.invokeExact(LOW_1, r12, r13)).intoArray(block, 192);
            ((IntVector) select.invokeExact(HIGH_1, r12, r13)).intoArray(block, 208);
            ((IntVector) select.invokeExact(LOW_1, r14, r15)).intoArray(block, 224);
            ((IntVector) select.invokeExact(HIGH_1, r14, r15)).intoArray(block, 240);

        } catch (Throwable bug) {
            throw new IllegalStateException(bug);
        }
    }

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
            r0 = r0.blend(fromArray(BYTES, in, offset + upper).reinterpretAsInts(), UPPER_HALF);
            r1 = r1.blend(fromArray(BYTES, in, row1 + upper).reinterpretAsInts(), UPPER_HALF);
            r2 = r2.blend(fromArray(BYTES, in, row2 + upper).reinterpretAsInts(), UPPER_HALF);
            r3 = r3.blend(fromArray(BYTES, in, row3 + upper).reinterpretAsInts(), UPPER_HALF);
            r4 = r4.blend(fromArray(BYTES, in, row4 + upper).reinterpretAsInts(), UPPER_HALF);
            r5 = r5.blend(fromArray(BYTES, in, row5 + upper).reinterpretAsInts(), UPPER_HALF);
            r6 = r6.blend(fromArray(BYTES, in, row6 + upper).reinterpretAsInts(), UPPER_HALF);
            r7 = r7.blend(fromArray(BYTES, in, row7 + upper).reinterpretAsInts(), UPPER_HALF);
        }
        MethodHandle select = requireNonNull(SELECT);
        IntVector low;

        try {
            low = (IntVector) select.invokeExact(LOW_4, r0, r4);
            r4 = (IntVector) select.invokeExact(HIGH_4, r0, r4);
            r0 = low;
            low = (IntVector) select.invokeExact(LOW_4, r1, r5);
            r5 = (IntVector) select.invokeExact(HIGH_4, r1, r5);
            r1 = low;
            low = (IntVector) select.invokeExact(LOW_4, r2, r6);
            r6 = (IntVector) select.invokeExact(HIGH_4, r2, r6);
            r2 = low;
            low = (IntVector) select.invokeExact(LOW_4, r3, r7);
            r7 = (IntVector) select.invokeExact(HIGH_4, r3, r7);
            r3 = low;

            low = (IntVector) select.invokeExact(LOW_2, r0, r2);
            r2 = (IntVector) select.invokeExact(HIGH_2, r0, r2);
            r0 = low;
            low = (IntVector) select.invokeExact(LOW_2, r1, r3);
            r3 = (IntVector) select.invokeExact(HIGH_2, r1, r3);
            r1 = low;
            low = (IntVector) select.invokeExact(LOW_2, r4, r6);
            r6 = (IntVector) select.invokeExact(HIGH_2, r4, r6);
            r4 = low;
            low = (IntVector) select.invokeExact(LOW_2, r5, r7);
            r7 = (IntVector) select.invokeExact(HIGH_2, r5, r7);
            r5 = low;

            ((IntVector) select.invokeExact(LOW_1, r0, r1)).intoArray(block, at);
            ((IntVector) select.invokeExact(HIGH_1, r0, r1)).intoArray(block, at + 16);
            ((IntVector) select.invokeExact(LOW_1, r2, r3)).intoArray(block, at + 32);
            ((IntVector) select.invokeExact(HIGH_1, r2, r3)).intoArray(block, at + 48);
            ((IntVector) select.invokeExact(LOW_1, r4, r5)).intoArray(block, at + 64);
            ((IntVector) select.invokeExact(HIGH_1, r4, r5)).intoArray(block, at + 80);
            ((IntVector) select.invokeExact(LOW_1, r6, r7)).intoArray(block, at + 96);
            ((IntVector) select.invokeExact(HIGH_1, r6, r7)).intoArray(block, at + 112);
        } catch (Throwable bug) {
            throw new IllegalStateException(bug);
        }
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
        MethodHandle select = requireNonNull(SELECT);
        IntVector low;

        try {
            low = (IntVector) select.invokeExact(LOW_4, r0, r4);
            r4 = (IntVector) select.invokeExact(HIGH_4, r0, r4);
            r0 = low;
            low = (IntVector) select.invokeExact(LOW_4, r1, r5);
            r5 = (IntVector) select.invokeExact(HIGH_4, r1, r5);
            r1 = low;
            low = (IntVector) select.invokeExact(LOW_4, r2, r6);
            r6 = (IntVector) select.invokeExact(HIGH_4, r2, r6);
            r2 = low;
            low = (IntVector) select.invokeExact(LOW_4, r3, r7);
            r7 = (IntVector) select.invokeExact(HIGH_4, r3, r7);
            r3 = low;

            low = (IntVector) select.invokeExact(LOW_2, r0, r2);
            r2 = (IntVector) select.invokeExact(HIGH_2, r0, r2);
            r0 = low;
            low = (IntVector) select.invokeExact(LOW_2, r1, r3);
            r3 = (IntVector) select.invokeExact(HIGH_2, r1, r3);
            r1 = low;
            low = (IntVector) select.invokeExact(LOW_2, r4, r6);
            r6 = (IntVector) select.invokeExact(HIGH_2, r4, r6);
            r4 = low;
            low = (IntVector) select.invokeExact(LOW_2, r5, r7);
            r7 = (IntVector) select.invokeExact(HIGH_2, r5, r7);
            r5 = low;

            ((IntVector) select.invokeExact(LOW_1, r0, r1)).reinterpretAsBytes().intoArray(out, offset);
            ((IntVector) select.invokeExact(HIGH_1, r0, r1))
                    .reinterpretAsBytes()
                    .intoArray(out, offset + 64);
            ((IntVector) select.invokeExact(LOW_1, r2, r3)).reinterpretAsBytes().intoArray(out, offset + 128);
            ((IntVector) select.invokeExact(HIGH_1, r2, r3))
                    .reinterpretAsBytes()
                    .intoArray(out, offset + 192);
            ((IntVector) select.invokeExact(LOW_1, r4, r5)).reinterpretAsBytes().intoArray(out, offset + 256);
            ((IntVector) select.invokeExact(HIGH_1, r4, r5))
                    .reinterpretAsBytes()
                    .intoArray(out, offset + 320);
            ((IntVector) select.invokeExact(LOW_1, r6, r7)).reinterpretAsBytes().intoArray(out, offset + 384);
            ((IntVector) select.invokeExact(HIGH_1, r6, r7))
                    .reinterpretAsBytes()
                    .intoArray(out, offset + 448);
        } catch (Throwable bug) {
            throw new IllegalStateException(bug);
        }
    }
}
