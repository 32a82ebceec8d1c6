package hashbench.kernel;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The one vector width that this JVM uses: eight lanes with AVX2 or better, four with NEON or SSE.
 *
 * <p>C2 makes vector instructions only from constant species, and on JDK 17 a second width in the same JVM slows the
 * first.
 */
final class Lanes {
    static final int MACHINE_BITS = IntVector.SPECIES_PREFERRED.vectorBitSize();
    static final VectorSpecies<Integer> INTS = MACHINE_BITS >= 256 ? IntVector.SPECIES_256 : IntVector.SPECIES_128;
    static final VectorSpecies<Byte> BYTES = INTS.withLanes(byte.class);
    static final int LANES = INTS.length();

    private Lanes() {}
}
