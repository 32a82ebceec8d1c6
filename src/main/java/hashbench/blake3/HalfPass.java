package hashbench.blake3;

import static hashbench.blake3.Compressor.BLOCK_LENGTH;
import static hashbench.blake3.Compressor.CHUNK;
import static hashbench.blake3.Compressor.VALUE_LENGTH;
import static hashbench.blake3.HalfRounds.BLOCK_START;

import java.util.Arrays;

/**
 * Compresses up to eight nodes of whole blocks on 16 lanes, two lanes to a node.
 *
 * <p>With half of its lanes idle, a {@link LanePass} would make messages of 2 to 8 KiB up to 1.5 times as slow as eight lanes
 * do. And a second, narrower vector is ruled out: see {@link Lanes}.
 */
final class HalfPass {
    static final int NODES = 8;

    private final int[] values = new int[8 * NODES];
    private final int[][] blocks = new int[2][BLOCK_START + 16 * NODES + BLOCK_START];
    private final int[] counters = new int[32];
    private final int[] key = new int[8 * NODES];
    private final Mode mode;

    HalfPass(Mode mode) {
        this.mode = mode;
        for (int word = 0; word < 8; word++) {
            Arrays.fill(key, HalfRounds.indexOf(word, 0), HalfRounds.indexOf(word, NODES), mode.key[word]);
        }
    }

    /** As {@link Compressor#compress}. */
    void compress(byte[] in, int offset, int length, int count, int kind, long counter, byte[] out, int outOffset) {
        for (int node = 0; node < count; node++) {
            long number = kind == CHUNK ? counter + node : 0;
            counters[node] = (int) number;
            counters[16 + node] = (int) (number >>> 32);
        }
        int last = length / BLOCK_LENGTH - 1;
        readBlock(in, offset, length, count, 0);
        for (int block = 0; block <= last; block++) {
            if (block < last) {
                readBlock(in, offset, length, count, block + 1);
            }
            int flags = mode.flags(kind, block == 0, block == last);
            HalfRounds.compress(block == 0 ? key : values, blocks[block & 1], counters, flags, values);
        }
        for (int word = 0; word < 8; word++) {
            for (int node = 0; node < count; node++) {
                Words.write(out, outOffset + node * VALUE_LENGTH + 4 * word, values[HalfRounds.indexOf(word, node)]);
            }
        }
    }

    private void readBlock(byte[] in, int offset, int length, int count, int block) {
        WideTransposer.readEightBlocks(
                in, offset + block * BLOCK_LENGTH, length, count, blocks[block & 1], BLOCK_START);
    }
}
