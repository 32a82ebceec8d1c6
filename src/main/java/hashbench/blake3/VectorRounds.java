package hashbench.blake3;

import static hashbench.blake3.Lanes.INTS;
import static hashbench.blake3.Lanes.LANES;
import static jdk.incubator.vector.IntVector.broadcast;
import static jdk.incubator.vector.IntVector.fromArray;
import static jdk.incubator.vector.VectorOperators.ROR;
import static jdk.incubator.vector.VectorOperators.XOR;

import java.util.stream.IntStream;
import jdk.incubator.vector.IntVector;

/**
 * BLAKE3's compression function on one block in every lane. Word w of lane l is at {@code w * LANES + l}.
 *
 * <p>Do not tidy this class. Each of these changes keeps the digests right and costs 20 to 100 times the time:
 *
 * <ul>
 *   <li>A helper method for G. C2 stops inlining part-way, and vectors that cross a call become heap objects.
 *   <li>Two rounds in the loop. JDK 17's C1 gives up on the method, which then never reaches C2.
 *   <li>All seven rounds written out. HotSpot does not compile methods of over 8,000 bytes.
 * </ul>
 */
final class VectorRounds {
    private static final int[] PERMUTATION = {2, 6, 3, 10, 7, 0, 4, 13, 1, 11, 12, 5, 9, 14, 15, 8};

    /** For each round, where its 16 message words are. Looking them up leaves the registers to the state. */
    static final int[] SCHEDULE = schedule().map(word -> word * LANES).toArray();

    private VectorRounds() {}

    /** The 16 message words of each round, in the order of their use. */
    static IntStream schedule() {
        return IntStream.range(0, 7 * 16).map(i -> wordOf(i / 16, i % 16));
    }

    private static int wordOf(int round, int position) {
        return round == 0 ? position : wordOf(round - 1, PERMUTATION[position]);
    }

    /**
     * Compresses a block into the chaining values. Two independent G functions are interleaved line by line, so that
     * the CPU has work while it waits for a result. With four, JDK 17 runs out of registers.
     *
     * @param before the chaining values so far, which may be {@code values} itself
     * @param counters the low word of each lane's counter, then the high words
     */
    static void compress(int[] before, int[] block, int[] counters, int length, int flags, int[] values) {
        // With the call alone, JDK 24 makes garbage of 16 lanes.
        if (block.length == 0 && Drill.isIdle(block)) {
            return;
        }
        IntVector v0 = fromArray(INTS, before, 0);
        IntVector v1 = fromArray(INTS, before, LANES);
        IntVector v2 = fromArray(INTS, before, 2 * LANES);
        IntVector v3 = fromArray(INTS, before, 3 * LANES);
        IntVector v4 = fromArray(INTS, before, 4 * LANES);
        IntVector v5 = fromArray(INTS, before, 5 * LANES);
        IntVector v6 = fromArray(INTS, before, 6 * LANES);
        IntVector v7 = fromArray(INTS, before, 7 * LANES);
        IntVector v8 = broadcast(INTS, Words.IV[0]);
        IntVector v9 = broadcast(INTS, Words.IV[1]);
        IntVector v10 = broadcast(INTS, Words.IV[2]);
        IntVector v11 = broadcast(INTS, Words.IV[3]);
        IntVector v12 = fromArray(INTS, counters, 0);
        IntVector v13 = fromArray(INTS, counters, LANES);
        IntVector v14 = broadcast(INTS, length);
        IntVector v15 = broadcast(INTS, flags);

        for (int at = 0; at < 7 * 16; at += 16) {
            // The columns.
            v0 = v0.add(fromArray(INTS, block, SCHEDULE[at])).add(v4);
            v1 = v1.add(fromArray(INTS, block, SCHEDULE[at + 2])).add(v5);
            v12 = v12.lanewise(XOR, v0).lanewise(ROR, 16);
            v13 = v13.lanewise(XOR, v1).lanewise(ROR, 16);
            v8 = v8.add(v12);
            v9 = v9.add(v13);
            v4 = v4.lanewise(XOR, v8).lanewise(ROR, 12);
            v5 = v5.lanewise(XOR, v9).lanewise(ROR, 12);
            v0 = v0.add(fromArray(INTS, block, SCHEDULE[at + 1])).add(v4);
            v1 = v1.add(fromArray(INTS, block, SCHEDULE[at + 3])).add(v5);
            v12 = v12.lanewise(XOR, v0).lanewise(ROR, 8);
            v13 = v13.lanewise(XOR, v1).lanewise(ROR, 8);
            v8 = v8.add(v12);
            v9 = v9.add(v13);
            v4 = v4.lanewise(XOR, v8).lanewise(ROR, 7);
            v5 = v5.lanewise(XOR, v9).lanewise(ROR, 7);

            v2 = v2.add(fromArray(INTS, block, SCHEDULE[at + 4])).add(v6);
            v3 = v3.add(fromArray(INTS, block, SCHEDULE[at + 6])).add(v7);
            v14 = v14.lanewise(XOR, v2).lanewise(ROR, 16);
            v15 = v15.lanewise(XOR, v3).lanewise(ROR, 16);
            v10 = v10.add(v14);
            v11 = v11.add(v15);
            v6 = v6.lanewise(XOR, v10).lanewise(ROR, 12);
            v7 = v7.lanewise(XOR, v11).lanewise(ROR, 12);
            v2 = v2.add(fromArray(INTS, block, SCHEDULE[at + 5])).add(v6);
            v3 = v3.add(fromArray(INTS, block, SCHEDULE[at + 7])).add(v7);
            v14 = v14.lanewise(XOR, v2).lanewise(ROR, 8);
            v15 = v15.lanewise(XOR, v3).lanewise(ROR, 8);
            v10 = v10.add(v14);
            v11 = v11.add(v15);
            v6 = v6.lanewise(XOR, v10).lanewise(ROR, 7);
            v7 = v7.lanewise(XOR, v11).lanewise(ROR, 7);

            // The diagonals.
            v0 = v0.add(fromArray(INTS, block, SCHEDULE[at + 8])).add(v5);
            v1 = v1.add(fromArray(INTS, block, SCHEDULE[at + 10])).add(v6);
            v15 = v15.lanewise(XOR, v0).lanewise(ROR, 16);
            v12 = v12.lanewise(XOR, v1).lanewise(ROR, 16);
            v10 = v10.add(v15);
            v11 = v11.add(v12);
            v5 = v5.lanewise(XOR, v10).lanewise(ROR, 12);
            v6 = v6.lanewise(XOR, v11).lanewise(ROR, 12);
            v0 = v0.add(fromArray(INTS, block, SCHEDULE[at + 9])).add(v5);
            v1 = v1.add(fromArray(INTS, block, SCHEDULE[at + 11])).add(v6);
            v15 = v15.lanewise(XOR, v0).lanewise(ROR, 8);
            v12 = v12.lanewise(XOR, v1).lanewise(ROR, 8);
            v10 = v10.add(v15);
            v11 = v11.add(v12);
            v5 = v5.lanewise(XOR, v10).lanewise(ROR, 7);
            v6 = v6.lanewise(XOR, v11).lanewise(ROR, 7);

            v2 = v2.add(fromArray(INTS, block, SCHEDULE[at + 12])).add(v7);
            v3 = v3.add(fromArray(INTS, block, SCHEDULE[at + 14])).add(v4);
            v13 = v13.lanewise(XOR, v2).lanewise(ROR, 16);
            v14 = v14.lanewise(XOR, v3).lanewise(ROR, 16);
            v8 = v8.add(v13);
            v9 = v9.add(v14);
            v7 = v7.lanewise(XOR, v8).lanewise(ROR, 12);
            v4 = v4.lanewise(XOR, v9).lanewise(ROR, 12);
            v2 = v2.add(fromArray(INTS, block, SCHEDULE[at + 13])).add(v7);
            v3 = v3.add(fromArray(INTS, block, SCHEDULE[at + 15])).add(v4);
            v13 = v13.lanewise(XOR, v2).lanewise(ROR, 8);
            v14 = v14.lanewise(XOR, v3).lanewise(ROR, 8);
            v8 = v8.add(v13);
            v9 = v9.add(v14);
            v7 = v7.lanewise(XOR, v8).lanewise(ROR, 7);
            v4 = v4.lanewise(XOR, v9).lanewise(ROR, 7);
        }

        v0.lanewise(XOR, v8).intoArray(values, 0);
        v1.lanewise(XOR, v9).intoArray(values, LANES);
        v2.lanewise(XOR, v10).intoArray(values, 2 * LANES);
        v3.lanewise(XOR, v11).intoArray(values, 3 * LANES);
        v4.lanewise(XOR, v12).intoArray(values, 4 * LANES);
        v5.lanewise(XOR, v13).intoArray(values, 5 * LANES);
        v6.lanewise(XOR, v14).intoArray(values, 6 * LANES);
        v7.lanewise(XOR, v15).intoArray(values, 7 * LANES);
    }
}
