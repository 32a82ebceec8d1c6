package hashbench.blake3;

import static hashbench.blake3.Compressor.BLOCK_LENGTH;
import static hashbench.blake3.Lanes.INTS;
import static jdk.incubator.vector.IntVector.broadcast;
import static jdk.incubator.vector.IntVector.fromArray;
import static jdk.incubator.vector.VectorOperators.ROR;
import static jdk.incubator.vector.VectorOperators.XOR;

import java.util.stream.IntStream;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorShuffle;

/**
 * The compression function on eight nodes in 16 lanes. Each vector holds two words of every node, so one line does the
 * work of two in {@link VectorRounds}, whose warnings hold here too.
 *
 * <p>The rows of the state are a, b, c and d. Vector a0 holds columns 0 and 2 of row a, and a1 holds columns 1 and 3.
 *
 * <p>Use no kind of operation here that a {@link LanePass} does not use. This code may first run late, when C2 has compiled
 * the Vector API without that kind, and must throw that work away. JDK 17 counts such a setback again at every place
 * where it inlines the method. From 100 on it keeps each shuffle's error path, which allocates for good.
 */
final class HalfRounds {
    /** Where a block's first word is. With that much room at both ends, a load can bring any word to either half. */
    static final int BLOCK_START = 8;

    private static final int[] VALUE_ORDER = {0, 2, 1, 3, 4, 6, 5, 7};
    private static final int[] IV =
            IntStream.range(0, 64).map(i -> Words.IV[VALUE_ORDER[i / 8]]).toArray();

    /** For each round, where to load its 16 message words into the lower half. A block's vector w has words w and w + 8. */
    private static final int[] LOWER = VectorRounds.schedule()
            .map(word -> BLOCK_START + word % 8 * 16 + word / 8 * 8)
            .toArray();

    private static final int[] UPPER = IntStream.of(LOWER).map(at -> at - 8).toArray();
    private static final IntVector UPPER_HALF = Lanes.withBit(8);
    private static final VectorShuffle<Integer> SWAP_HALVES = VectorShuffle.fromOp(INTS, lane -> lane ^ 8);

    private HalfRounds() {}

    /** The index of a word of a node's chaining value. */
    static int indexOf(int word, int node) {
        return VALUE_ORDER[word] * 8 + node;
    }

    /**
     * Compresses a whole block into the chaining values.
     *
     * @param before the chaining values so far, which may be {@code values} itself
     * @param counters the low word of each node's counter from index 0, and the high words from 16; zero elsewhere
     */
    static void compress(int[] before, int[] block, int[] counters, int flags, int[] values) {
        if (Drill.isIdle(block)) {
            return;
        }
        IntVector a0 = fromArray(INTS, before, 0);
        IntVector a1 = fromArray(INTS, before, 16);
        IntVector b0 = fromArray(INTS, before, 32);
        IntVector b1 = fromArray(INTS, before, 48);
        IntVector c0 = fromArray(INTS, IV, 0);
        IntVector c1 = fromArray(INTS, IV, 16);
        IntVector d0 = fromArray(INTS, counters, 0).or(UPPER_HALF.and(broadcast(INTS, BLOCK_LENGTH)));
        IntVector d1 = fromArray(INTS, counters, 16).or(UPPER_HALF.and(broadcast(INTS, flags)));
        IntVector m0;
        IntVector m1;

        for (int at = 0; at < 7 * 16; at += 16) {
            // The columns.
            m0 = fromArray(INTS, block, LOWER[at]);
            m1 = fromArray(INTS, block, LOWER[at + 2]);
            m0 = m0.lanewise(XOR, fromArray(INTS, block, UPPER[at + 4]))
                    .and(UPPER_HALF)
                    .lanewise(XOR, m0);
            m1 = m1.lanewise(XOR, fromArray(INTS, block, UPPER[at + 6]))
                    .and(UPPER_HALF)
                    .lanewise(XOR, m1);
            a0 = a0.add(m0).add(b0);
            a1 = a1.add(m1).add(b1);
            d0 = d0.lanewise(XOR, a0).lanewise(ROR, 16);
            d1 = d1.lanewise(XOR, a1).lanewise(ROR, 16);
            c0 = c0.add(d0);
            c1 = c1.add(d1);
            b0 = b0.lanewise(XOR, c0).lanewise(ROR, 12);
            b1 = b1.lanewise(XOR, c1).lanewise(ROR, 12);
            m0 = fromArray(INTS, block, LOWER[at + 1]);
            m1 = fromArray(INTS, block, LOWER[at + 3]);
            m0 = m0.lanewise(XOR, fromArray(INTS, block, UPPER[at + 5]))
                    .and(UPPER_HALF)
                    .lanewise(XOR, m0);
            m1 = m1.lanewise(XOR, fromArray(INTS, block, UPPER[at + 7]))
                    .and(UPPER_HALF)
                    .lanewise(XOR, m1);
            a0 = a0.add(m0).add(b0);
            a1 = a1.add(m1).add(b1);
            d0 = d0.lanewise(XOR, a0).lanewise(ROR, 8);
            d1 = d1.lanewise(XOR, a1).lanewise(ROR, 8);
            c0 = c0.add(d0);
            c1 = c1.add(d1);
            b0 = b0.lanewise(XOR, c0).lanewise(ROR, 7);
            b1 = b1.lanewise(XOR, c1).lanewise(ROR, 7);

            // The diagonals. Row b is the last to be ready, so the other rows move to meet it.
            a1 = a1.rearrange(SWAP_HALVES);
            d0 = d0.rearrange(SWAP_HALVES);
            d1 = d1.rearrange(SWAP_HALVES);
            c0 = c0.rearrange(SWAP_HALVES);
            m0 = fromArray(INTS, block, LOWER[at + 14]);
            m1 = fromArray(INTS, block, LOWER[at + 8]);
            m0 = m0.lanewise(XOR, fromArray(INTS, block, UPPER[at + 10]))
                    .and(UPPER_HALF)
                    .lanewise(XOR, m0);
            m1 = m1.lanewise(XOR, fromArray(INTS, block, UPPER[at + 12]))
                    .and(UPPER_HALF)
                    .lanewise(XOR, m1);
            a1 = a1.add(m0).add(b0);
            a0 = a0.add(m1).add(b1);
            d0 = d0.lanewise(XOR, a1).lanewise(ROR, 16);
            d1 = d1.lanewise(XOR, a0).lanewise(ROR, 16);
            c1 = c1.add(d0);
            c0 = c0.add(d1);
            b0 = b0.lanewise(XOR, c1).lanewise(ROR, 12);
            b1 = b1.lanewise(XOR, c0).lanewise(ROR, 12);
            m0 = fromArray(INTS, block, LOWER[at + 15]);
            m1 = fromArray(INTS, block, LOWER[at + 9]);
            m0 = m0.lanewise(XOR, fromArray(INTS, block, UPPER[at + 11]))
                    .and(UPPER_HALF)
                    .lanewise(XOR, m0);
            m1 = m1.lanewise(XOR, fromArray(INTS, block, UPPER[at + 13]))
                    .and(UPPER_HALF)
                    .lanewise(XOR, m1);
            a1 = a1.add(m0).add(b0);
            a0 = a0.add(m1).add(b1);
            d0 = d0.lanewise(XOR, a1).lanewise(ROR, 8);
            d1 = d1.lanewise(XOR, a0).lanewise(ROR, 8);
            c1 = c1.add(d0);
            c0 = c0.add(d1);
            b0 = b0.lanewise(XOR, c1).lanewise(ROR, 7);
            b1 = b1.lanewise(XOR, c0).lanewise(ROR, 7);
            a1 = a1.rearrange(SWAP_HALVES);
            d0 = d0.rearrange(SWAP_HALVES);
            d1 = d1.rearrange(SWAP_HALVES);
            c0 = c0.rearrange(SWAP_HALVES);
        }

        a0.lanewise(XOR, c0).intoArray(values, 0);
        a1.lanewise(XOR, c1).intoArray(values, 16);
        b0.lanewise(XOR, d0).intoArray(values, 32);
        b1.lanewise(XOR, d1).intoArray(values, 48);
    }
}
