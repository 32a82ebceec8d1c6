package hashbench.kernel;

import static hashbench.kernel.Lanes.LANES;

import java.util.Arrays;
import java.util.stream.IntStream;

/** One node in each vector lane. Load this class only when {@link SimdSupport} finds no obstacle. */
final class VectorCompressor implements Compressor {
    private static final int VECTOR_LENGTH = 4 * LANES;
    private static final int[] IV_IN_EVERY_LANE =
            IntStream.range(0, 8 * LANES).map(i -> Words.IV[i / LANES]).toArray();

    private final ScalarCompressor scalar = new ScalarCompressor();
    private final int[] values = new int[8 * LANES];
    private final int[][] blocks = new int[2][16 * LANES];

    /** Of what each of the blocks held last. Beyond that it is still zero, so a batch need not pad it again. */
    private final int[] lengths = new int[2];

    private final int[] counters = new int[2 * LANES];

    @Override
    public void compress(
            byte[] in, int offset, int length, int count, int kind, long counter, byte[] out, int outOffset) {
        for (int node = 0; node < count; node += LANES) {
            int lanes = Math.min(LANES, count - node);
            int from = offset + node * length;
            int to = outOffset + node * VALUE_LENGTH;
            if (lanes == 1) {
                // A vector pass costs more than one scalar node, and less than two.
                scalar.compress(in, from, length, 1, kind, counter + node, out, to);
            } else {
                if (kind == CHUNK || node == 0) {
                    setCounters(kind, counter + node);
                }
                compressLanes(in, from, length, lanes, kind);
                writeValues(lanes, out, to);
            }
        }
    }

    @Override
    public Compressor another() {
        return new VectorCompressor();
    }

    private void setCounters(int kind, long first) {
        for (int lane = 0; lane < LANES; lane++) {
            long counter = kind == CHUNK ? first + lane : 0;
            counters[lane] = (int) counter;
            counters[LANES + lane] = (int) (counter >>> 32);
        }
    }

    /** Each block is read one step ahead, so that the CPU fetches it while it works on the one before. */
    private void compressLanes(byte[] in, int offset, int length, int lanes, int kind) {
        int last = Math.max(0, length - 1) / BLOCK_LENGTH;
        readBlock(in, offset, length, lanes, 0);
        for (int block = 0; block <= last; block++) {
            if (block < last) {
                readBlock(in, offset, length, lanes, block + 1);
            }
            int flags = Compressor.flags(kind, block == 0, block == last);
            int[] before = block == 0 ? IV_IN_EVERY_LANE : values;
            VectorRounds.compress(before, blocks[block & 1], counters, lengthOf(block, length), flags, values);
        }
    }

    private static int lengthOf(int block, int nodeLength) {
        return Math.min(BLOCK_LENGTH, nodeLength - block * BLOCK_LENGTH);
    }

    private void readBlock(byte[] in, int nodeOffset, int nodeLength, int lanes, int block) {
        int offset = nodeOffset + block * BLOCK_LENGTH;
        int length = lengthOf(block, nodeLength);
        int[] words = blocks[block & 1];
        if (length < lengths[block & 1]) {
            Arrays.fill(words, 0);
        }
        lengths[block & 1] = length;
        int done = 0;
        for (; length - done >= VECTOR_LENGTH; done += VECTOR_LENGTH) {
            Transposer.transpose(in, offset + done, nodeLength, (lanes - 1) * nodeLength, words, done / 4 * LANES);
        }
        // What does not fill a vector is read word by word, because a vector load could run off the array.
        for (; done < length; done += 4) {
            readWord(in, offset + done, nodeLength, lanes, length - done, words, done / 4 * LANES);
        }
    }

    private static void readWord(byte[] in, int offset, int stride, int lanes, int bytesLeft, int[] words, int at) {
        for (int lane = 0; lane < lanes; lane++) {
            int source = offset + lane * stride;
            words[at + lane] = bytesLeft >= 4 ? Words.read(in, source) : Words.readPadded(in, source, bytesLeft);
        }
    }

    private void writeValues(int lanes, byte[] out, int offset) {
        for (int lane = 0; lane < lanes; lane++) {
            int at = offset + lane * VALUE_LENGTH;
            for (int word = 0; word < 8; word++) {
                Words.write(out, at + 4 * word, values[word * LANES + lane]);
            }
        }
    }
}
