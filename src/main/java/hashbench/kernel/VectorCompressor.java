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
    private final int[] block = new int[16 * LANES];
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
                setCounters(kind, counter + node);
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
        System.arraycopy(IV_IN_EVERY_LANE, 0, values, 0, values.length);
        int done = 0;
        do {
            int blockLength = Math.min(BLOCK_LENGTH, length - done);
            readBlock(in, offset + done, length, lanes, blockLength);
            int flags = Compressor.flags(kind, done == 0, done + blockLength == length);
            VectorRounds.compress(values, block, counters, blockLength, flags);
            done += blockLength;
        } while (done < length);
    }

    private void readBlock(byte[] in, int offset, int stride, int lanes, int length) {
        int done = 0;
        for (; length - done >= VECTOR_LENGTH; done += VECTOR_LENGTH) {
            Transposer.transpose(in, offset + done, stride, (lanes - 1) * stride, block, done / 4 * LANES);
        }
        if (done < BLOCK_LENGTH) {
            readShortEnd(in, offset, stride, lanes, done, length);
        }
    }

    /** Reads word by word what does not fill a vector, because a vector load could run off the array. */
    private void readShortEnd(byte[] in, int offset, int stride, int lanes, int from, int length) {
        Arrays.fill(block, from / 4 * LANES, block.length, 0);
        for (int at = from; at < length; at += 4) {
            for (int lane = 0; lane < lanes; lane++) {
                int source = offset + lane * stride + at;
                block[at / 4 * LANES + lane] =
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
