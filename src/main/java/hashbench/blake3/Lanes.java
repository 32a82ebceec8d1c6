package hashbench.blake3;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/**
 * The one vector width that this JVM uses: 16 lanes with AVX-512, eight with AVX2, four with NEON or SSE.
 *
 * <p>C2 makes vector instructions only from constant species. On JDK 17 a second width in the same JVM makes both up to
 * ten times as slow.
 */
final class Lanes {
    static final int MACHINE_BITS = IntVector.SPECIES_PREFERRED.vectorBitSize();

    /** Our tests set the property, so that a narrow CPU runs the wide code too. The Vector API then emulates it, slowly. */
    private static final int BITS = Integer.getInteger(
            "hashbench.test.bits", Math.max(128, Math.min(512, Integer.highestOneBit(MACHINE_BITS))));

    static final VectorSpecies<Integer> INTS = VectorSpecies.of(int.class, VectorShape.forBitSize(BITS));
    static final VectorSpecies<Byte> BYTES = INTS.withLanes(byte.class);
    static final int LANES = INTS.length();

    private Lanes() {}

    /** The vector that has {@code value} of its number in each lane. */
    static IntVector of(IntUnaryOperator value) {
        return IntVector.fromArray(INTS, IntStream.range(0, LANES).map(value).toArray(), 0);
    }

    /** All ones in the lanes whose number has this bit, and zero in the others. */
    static IntVector withBit(int bit) {
        return of(lane -> (lane & bit) == 0 ? 0 : -1);
    }
}
