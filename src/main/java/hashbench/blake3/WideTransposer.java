package hashbench.blake3;

/**
 * The {@link Transposer} of 16 lanes, by the best shuffle that this JDK has.
 *
 * <p>Nodes go into the lanes in pairs: the first pair into lanes 0 and 8, the second into 1 and 9, and so on. Each half
 * of the vectors is then a square of eight words, and the two chaining values in a vector are neighbours in memory.
 */
final class WideTransposer {
    private static final boolean SELECTS = SelectTransposer.isAvailable();
    private static final int HALF_BLOCK = Compressor.BLOCK_LENGTH / 2;

    private WideTransposer() {}

    /** Which of {@code count} nodes is in a lane. Spare lanes repeat the last two, so no load runs off the array. */
    static int nodeIn(int lane, int count) {
        return Math.min(lane % 8 * 2, count - 2) + lane / 8;
    }

    /** Reads 16 words from each of 2 to 16 nodes that lie {@code stride} bytes apart. */
    static void readBlock(byte[] in, int offset, int stride, int count, int[] block) {
        if (SELECTS) {
            SelectTransposer.readBlock(in, offset, 2 * stride, (count - 2) * stride, stride, block);
        } else {
            readHalfBlock(in, offset, stride, count, block, 0);
            readHalfBlock(in, offset + HALF_BLOCK, stride, count, block, block.length / 2);
        }
    }

    /** The same for eight words. A load that starts early has the second node's in its upper half, which saves a shuffle. */
    static void readHalfBlock(byte[] in, int offset, int stride, int count, int[] block, int at) {
        readRows(in, offset, 2 * stride, (count - 2) * stride, stride - HALF_BLOCK, block, at);
    }

    /** Reads 16 words from each of up to eight nodes. Vector w gets every node's word w, and then every node's word w + 8. */
    static void readEightBlocks(byte[] in, int offset, int stride, int count, int[] block, int at) {
        readRows(in, offset, stride, (count - 1) * stride, 0, block, at);
    }

    /** Writes the 16 lanes' chaining values back to back, pair after pair. */
    static void write(int[] values, byte[] out, int offset) {
        if (SELECTS) {
            SelectTransposer.write(values, out, offset);
        } else {
            BlendTransposer.write(values, out, offset);
        }
    }

    /**
     * Loads eight rows of 16 words, turns the square in each half, and stores them in {@code block} from index {@code at}.
     *
     * @param stride the bytes from one row to the next
     * @param span the bytes from the first row to the last; spare rows repeat the last
     * @param upper a row's upper half comes from a second load, so many bytes further on
     */
    private static void readRows(byte[] in, int offset, int stride, int span, int upper, int[] block, int at) {
        if (SELECTS) {
            SelectTransposer.readRows(in, offset, stride, span, upper, block, at);
        } else {
            BlendTransposer.readRows(in, offset, stride, span, upper, block, at);
        }
    }
}
