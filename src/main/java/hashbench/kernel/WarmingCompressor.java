package hashbench.kernel;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Scalar at first, and SIMD once that is faster. Vector code runs at a few MB/s until C2 has compiled it, so another
 * thread warms it up on dummy input, once for the whole JVM.
 */
final class WarmingCompressor implements Compressor {
    /** Shorter input is hashed before the warm-up could pay. */
    private static final long WORTH_WARMING_BYTES = 16 << 20;

    private static final Duration PATIENCE = Duration.ofSeconds(20);
    private static final int WINS_NEEDED = 20;
    private static final int DUMMY_NODES = 16;
    private static final long MAX_GARBAGE_BYTES = 48 << 20;

    private static final AtomicBoolean WARMING = new AtomicBoolean();
    private static volatile boolean warm;

    private Compressor current = new ScalarCompressor();
    private boolean switched;
    private long bytesUntilWarming = WORTH_WARMING_BYTES;

    @Override
    public void compress(
            byte[] in, int offset, int length, int count, int kind, long counter, byte[] out, int outOffset) {
        if (!switched) {
            considerSwitching(length, count);
        }
        current.compress(in, offset, length, count, kind, counter, out, outOffset);
    }

    private void considerSwitching(int length, int count) {
        bytesUntilWarming -= (long) Math.max(length, BLOCK_LENGTH) * count;
        if (warm) {
            current = new VectorCompressor();
            switched = true;
        } else if (bytesUntilWarming <= 0 && !WARMING.getAndSet(true)) {
            Thread warmer = new Thread(() -> race(length), "blake3-warm-up");
            warmer.setDaemon(true);
            warmer.start();
        }
    }

    static void warmUpNow(int length) {
        if (!WARMING.getAndSet(true)) {
            race(Math.min(length, CHUNK_LENGTH));
        }
    }

    /** On nodes as long as the caller's, so that the code which gets compiled is the code which they need. */
    private static void race(int length) {
        if (Simd.obstacle().isPresent()) {
            return;
        }
        Compressor challenger = new VectorCompressor();
        Compressor holder = new ScalarCompressor();
        byte[] dummy = new byte[DUMMY_NODES * CHUNK_LENGTH];
        long start = System.nanoTime();
        long live = usedHeap();
        int wins = 0;
        while (wins < WINS_NEEDED && System.nanoTime() - start < PATIENCE.toNanos()) {
            wins = nanosFor(challenger, dummy, length) < nanosFor(holder, dummy, length) ? wins + 1 : 0;
            // Cold vectors are gigabytes of garbage. Left alone, the JVM grows its heap for them and keeps the memory.
            if (usedHeap() > live + MAX_GARBAGE_BYTES) {
                System.gc();
                live = usedHeap();
            }
        }
        warm = wins == WINS_NEEDED;
    }

    private static long usedHeap() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    private static long nanosFor(Compressor compressor, byte[] dummy, int length) {
        long start = System.nanoTime();
        compressor.compress(dummy, 0, length, DUMMY_NODES, ROOT, 0, dummy, 0);
        return System.nanoTime() - start;
    }
}
