package hashbench.blake3;

import static hashbench.blake3.Lanes.LANES;

import org.jspecify.annotations.Nullable;

/** Deals nodes out to the vector lanes. Load this class only when {@link SimdSupport} finds no obstacle. */
final class VectorCompressor implements Compressor {
    /** A pass costs more than so many scalar nodes, and less than one more. */
    private static final int MOST_FOR_SCALAR = LANES == 16 ? 2 : 1;

    private final Stage stage;
    private final ScalarCompressor scalar;
    private final LanePass lanes;
    private final @Nullable HalfPass halves;

    VectorCompressor(Mode mode, Stage stage) {
        this.stage = stage;
        boolean fullAndWide = stage == Stage.FULL && LANES == 16;
        scalar = new ScalarCompressor(mode);
        lanes = new LanePass(mode, fullAndWide);
        halves = fullAndWide ? new HalfPass(mode) : null;
    }

    @Override
    public void compress(
            byte[] in, int offset, int length, int count, int kind, long counter, byte[] out, int outOffset) {
        int node = 0;
        while (node < count) {
            int left = count - node;
            int from = offset + node * length;
            int to = outOffset + node * VALUE_LENGTH;
            if (halves != null && suitsHalfPass(left, length)) {
                halves.compress(in, from, length, left, kind, counter + node, out, to);
                return;
            }
            if (left <= MOST_FOR_SCALAR) {
                scalar.compress(in, from, length, left, kind, counter + node, out, to);
                return;
            }
            int width = Math.min(LANES, left);
            int run = kind == CHUNK ? runOf(left) : 1;
            lanes.arrange(width, run);
            for (int pass = 0; pass < run; pass++) {
                lanes.compress(
                        in, from + pass * length, length, kind, counter + node + pass, out, to + pass * VALUE_LENGTH);
            }
            node += width * run;
        }
    }

    @Override
    public Mode mode() {
        return scalar.mode();
    }

    @Override
    public Compressor another(Mode mode) {
        return new VectorCompressor(mode, stage);
    }

    private static boolean suitsHalfPass(int nodes, int length) {
        return nodes > 1 && nodes <= HalfPass.NODES && length > 0 && length % BLOCK_LENGTH == 0;
    }

    /**
     * How many chunks in a row each lane takes. A CPU fetches ahead of a lane that reads straight on, which matters once
     * a message outgrows the caches. The number is odd, because lanes that lie a multiple of 4 KiB apart compete for the
     * same few places in the L1 cache.
     */
    private static int runOf(int chunks) {
        return Math.max(0, chunks / LANES - 1) | 1;
    }
}
