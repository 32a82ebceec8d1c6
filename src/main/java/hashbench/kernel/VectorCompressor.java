package hashbench.kernel;

import static hashbench.kernel.Lanes.LANES;

import java.util.Arrays;
import java.util.stream.IntStream;

/** One node in each vector lane. Load this class only when {@link Simd} finds no obstacle. */
final class VectorCompressor implements Compressor {
    private static final int VECTOR_LENGTH = 4 * LANES;
    private static final int[] IV_IN_EVERY_LANE =
            IntStream.range(0, 8 * LANES).map(i -> Words.IV[i / LANES]).toArray();

    private final ScalarCompressor scalar = new ScalarCompressor();
    private final int[] values = new int[8 * LANES];
    private final int[][] blocks = new int[CHUNK_LENGTH / BLOCK_LENGTH][16 * LANES];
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

    private void setCounters(int kind, long first) {
        for (int lane = 0; lane < LANES; lane++) {
            long counter = kind == CHUNK ? first + lane : 0;
            counters[lane] = (int) counter;
            counters[LANES + lane] = (int) (counter >>> 32);
        }
    }

    private void compressLanes(byte[] in, int offset, int length, int lanes, int kind) {
        int last = Math.max(0, length - 1) / BLOCK_LENGTH;
        int inVectors = length - length % VECTOR_LENGTH;
        Transposer.transpose(in, offset, length, (lanes - 1) * length, inVectors, blocks);
        if (inVectors < (last + 1) * BLOCK_LENGTH) {
            readShortEnd(in, offset, length, lanes, inVectors, blocks[last]);
        }
        System.arraycopy(IV_IN_EVERY_LANE, 0, values, 0, values.length);
        for (int block = 0; block <= last; block++) {
            int blockLength = Math.min(BLOCK_LENGTH, length - block * BLOCK_LENGTH);
            VectorRounds.compress(
                    values, blocks[block], counters, blockLength, Compressor.flags(kind, block == 0, block == last));
        }
    }

    /** Reads word by word what does not fill a vector, because a vector load could run off the array. */
    private static void readShortEnd(byte[] in, int offset, int length, int lanes, int from, int[] block) {
        int index = from % BLOCK_LENGTH / 4 * LANES;
        Arrays.fill(block, index, block.length, 0);
        for (int at = from; at < length; at += 4, index += LANES) {
            for (int lane = 0; lane < lanes; lane++) {
                int source = offset + lane * length + at;
                block[index + lane] =
                        length - at >= 4 ? Words.read(in, source) : Words.readPadded(in, source, length - at);
            }
        }
    }

    private void writeValues(int lanes, byte[] out, int offset) {
        for (int lane = 0; lane < lanes; lane++) {
            for (int word = 0; word < 8; word++) {
                Words.write(out, offset + lane * VALUE_LENGTH + 4 * word, values[word * LANES + lane]);
            }
        }
    }
}
