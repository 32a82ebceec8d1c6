package hashbench.blake3;

import static hashbench.blake3.Lanes.LANES;

import org.jspecify.annotations.Nullable;

/** Deals nodes out to the vector lanes. Load this class only when {@link SimdSupport} finds no obstacle. */
final class VectorCompressor implements Compressor {
    /** A pass costs more than so many scalar nodes, and less than one more. */
    private static final int MOST_FOR_SCALAR = LANES == 16 ? 2 : 1;

    /** A message with more than these is unlikely to be in the CPU's caches. */
    private static final int CACHED_CHUNKS = 8192;

    private static final int CACHE_LINE = 64;

    private final Stage stage;
    private final ScalarCompressor scalar;
    private final LanePass lanes;
    private final @Nullable HalfPass halves;

    /** Never read. Without it the JIT would drop the loads of {@link #fetch}. */
    @SuppressWarnings("UnusedVariable")
    private int fetched;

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
            boolean uncached = LANES == 16 && counter >= CACHED_CHUNKS;
            if (uncached) {
                fetch(in, from, width * length);
            }
            int run = kind == CHUNK && !uncached ? runOf(left) : 1;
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

    /** Java has no prefetch instruction, so this reads a byte of each cache line. A CPU keeps up with that, and not with 16 lanes. */
    private void fetch(byte[] in, int offset, int length) {
        int sum = 0;
        for (int at = 0; at < length; at += CACHE_LINE) {
            sum += in[offset + at];
        }
        fetched = sum;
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
