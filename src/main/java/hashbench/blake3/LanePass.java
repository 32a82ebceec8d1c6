package hashbench.blake3;

import static hashbench.blake3.Compressor.BLOCK_LENGTH;
import static hashbench.blake3.Compressor.CHUNK;
import static hashbench.blake3.Compressor.VALUE_LENGTH;
import static hashbench.blake3.Lanes.LANES;

import java.util.Arrays;

/** Compresses up to one node in each lane: reads their blocks into the lanes, runs the rounds, and writes the values. */
final class LanePass {
    /** The bytes that one transposition takes from each node. */
    private static final int ROW_LENGTH = 4 * Math.min(LANES, 8);

    /** From JDK 18 on, the Vector API has AVX-512's own rotation. */
    private static final boolean SHIFTS_ARE_FASTER =
            LANES == 16 && Runtime.version().feature() == 17;

    private static final int[] NO_COUNTERS = new int[2 * LANES];

    private final Mode mode;
    private final boolean writesByVectors;
    private final int[] keyInEveryLane = new int[8 * LANES];
    private final int[] values = new int[8 * LANES];
    private final byte[] valueBytes = new byte[VALUE_LENGTH * LANES];
    private final int[][] blocks = new int[2][16 * LANES];
    private final int[] shortBlock = new int[16 * LANES];

    /** Of what the short block held last. Beyond that it is still zero, so a batch need not pad it again. */
    private int shortLength;

    private final int[] counters = new int[2 * LANES];

    /** The node in each lane, counted from the first. Spare lanes repeat the last nodes. */
    private final int[] nodes = new int[LANES];

    private int count;
    private int step;

    LanePass(Mode mode, boolean writesByVectors) {
        this.mode = mode;
        this.writesByVectors = writesByVectors;
        for (int at = 0; at < keyInEveryLane.length; at++) {
            keyInEveryLane[at] = mode.key[at / LANES];
        }
    }

    /** From now on a pass takes {@code count} nodes, at least two, that lie {@code step} nodes apart. */
    void arrange(int count, int step) {
        if (count != this.count || step != this.step) {
            this.count = count;
            this.step = step;
            for (int lane = 0; lane < LANES; lane++) {
                nodes[lane] = step * (LANES == 16 ? WideTransposer.nodeIn(lane, count) : Math.min(lane, count - 1));
            }
        }
    }

    /** As {@link Compressor#compress}. Each block is read one step ahead, so that the CPU fetches it during the one before. */
    void compress(byte[] in, int offset, int length, int kind, long counter, byte[] out, int outOffset) {
        int[] numbers = kind == CHUNK ? countersFrom(counter) : NO_COUNTERS;
        int last = Math.max(0, length - 1) / BLOCK_LENGTH;
        int[] before = keyInEveryLane;
        int[] words = readBlock(in, offset, length, 0);
        for (int block = 0; block < last; block++) {
            int[] next = readBlock(in, offset, length, block + 1);
            rounds(before, words, numbers, BLOCK_LENGTH, mode.flags(kind, block == 0, false), values);
            before = values;
            words = next;
        }
        int rest = length - last * BLOCK_LENGTH;
        rounds(before, words, numbers, rest, mode.flags(kind, last == 0, true), values);
        // Where the reading needed no transposer, compiling one would double the warm-up for little gain.
        if (writesByVectors && length >= ROW_LENGTH) {
            writeByVectors(out, outOffset);
        } else {
            writeByWords(out, outOffset);
        }
    }

    static void rounds(int[] before, int[] block, int[] numbers, int length, int flags, int[] values) {
        if (SHIFTS_ARE_FASTER) {
            ShiftRounds.compress(before, block, numbers, length, flags, values);
        } else {
            VectorRounds.compress(before, block, numbers, length, flags, values);
        }
    }

    private int[] countersFrom(long first) {
        for (int lane = 0; lane < LANES; lane++) {
            long counter = first + nodes[lane];
            counters[lane] = (int) counter;
            counters[LANES + lane] = (int) (counter >>> 32);
        }
        return counters;
    }

    private int[] readBlock(byte[] in, int nodeOffset, int nodeLength, int block) {
        int offset = nodeOffset + block * BLOCK_LENGTH;
        int bytesLeft = nodeLength - block * BLOCK_LENGTH;
        if (bytesLeft < BLOCK_LENGTH) {
            return readShortBlock(in, offset, nodeLength, bytesLeft);
        }
        int[] words = blocks[block & 1];
        int stride = step * nodeLength;
        if (LANES == 16) {
            WideTransposer.readBlock(in, offset, stride, count, words);
        } else {
            for (int done = 0; done < BLOCK_LENGTH; done += ROW_LENGTH) {
                readRows(in, offset + done, stride, words, done / 4 * LANES);
            }
        }
        return words;
    }

    private int[] readShortBlock(byte[] in, int offset, int nodeLength, int length) {
        if (length < shortLength) {
            Arrays.fill(shortBlock, 0);
        }
        shortLength = length;
        int done = 0;
        for (; length - done >= ROW_LENGTH; done += ROW_LENGTH) {
            readRows(in, offset + done, step * nodeLength, shortBlock, done / 4 * LANES);
        }
        // What does not fill a row is read word by word, because a vector load could run off the array.
        for (; done < length; done += 4) {
            readWord(in, offset + done, nodeLength, length - done, shortBlock, done / 4 * LANES);
        }
        return shortBlock;
    }

    private void readRows(byte[] in, int offset, int stride, int[] words, int at) {
        if (LANES == 16) {
            WideTransposer.readHalfBlock(in, offset, stride, count, words, at);
        } else {
            Transposer.transpose(in, offset, stride, (count - 1) * stride, words, at);
        }
    }

    private void readWord(byte[] in, int offset, int nodeLength, int bytesLeft, int[] words, int at) {
        for (int lane = 0; lane < LANES; lane++) {
            int source = offset + nodes[lane] * nodeLength;
            words[at + lane] = bytesLeft >= 4 ? Words.read(in, source) : Words.readPadded(in, source, bytesLeft);
        }
    }

    private void writeByVectors(byte[] out, int offset) {
        if (count == LANES && step == 1) {
            WideTransposer.write(values, out, offset);
            return;
        }
        WideTransposer.write(values, valueBytes, 0);
        for (int lane = 0; lane < LANES; lane++) {
            int from = WideTransposer.nodeIn(lane, LANES) * VALUE_LENGTH;
            System.arraycopy(valueBytes, from, out, offset + nodes[lane] * VALUE_LENGTH, VALUE_LENGTH);
        }
    }

    private void writeByWords(byte[] out, int offset) {
        for (int lane = 0; lane < LANES; lane++) {
            int at = offset + nodes[lane] * VALUE_LENGTH;
            for (int word = 0; word < 8; word += 2) {
                Words.writeTwo(out, at + 4 * word, values[word * LANES + lane], values[(word + 1) * LANES + lane]);
            }
        }
    }
}
