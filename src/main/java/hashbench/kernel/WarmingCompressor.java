package hashbench.kernel;

import java.time.Duration;

/**
 * Scalar at first, and SIMD once that is faster. Vector code runs at a few MB/s until C2 has compiled it, so another
 * thread warms it up on dummy input.
 */
final class WarmingCompressor implements Compressor {
    /** Shorter input is hashed before the warm-up could pay. */
    private static final long WORTH_WARMING_BYTES = 16 << 20;

    private static final Duration PATIENCE = Duration.ofSeconds(20);
    private static final int WINS_NEEDED = 20;

    private volatile Compressor current = new ScalarCompressor();
    private long bytesUntilWarming = WORTH_WARMING_BYTES;

    @Override
    public void compress(
            byte[] in, int offset, int length, int count, int kind, long counter, byte[] out, int outOffset) {
        if (bytesUntilWarming > 0) {
            bytesUntilWarming -= (long) length * count;
            if (bytesUntilWarming <= 0) {
                Thread warmer = new Thread(this::warm, "blake3-warm-up");
                warmer.setDaemon(true);
                warmer.start();
            }
        }
        current.compress(in, offset, length, count, kind, counter, out, outOffset);
    }

    private void warm() {
        if (Simd.obstacle().isPresent()) {
            return;
        }
        Compressor vector = new VectorCompressor();
        Blake3 challenger = new Blake3(vector);
        Blake3 holder = Blake3.scalar();
        byte[] dummy = new byte[32 * CHUNK_LENGTH];
        long start = System.nanoTime();
        int wins = 0;
        while (wins < WINS_NEEDED && System.nanoTime() - start < PATIENCE.toNanos()) {
            wins = nanosFor(challenger, dummy) < nanosFor(holder, dummy) ? wins + 1 : 0;
        }
        if (wins == WINS_NEEDED) {
            current = vector;
        }
    }

    private static long nanosFor(Blake3 hasher, byte[] message) {
        long start = System.nanoTime();
        hasher.hash(message, 0, message.length, message, 0);
        return System.nanoTime() - start;
    }
}
