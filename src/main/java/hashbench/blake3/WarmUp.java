package hashbench.blake3;

import static hashbench.blake3.Compressor.CHUNK_LENGTH;
import static hashbench.blake3.Compressor.ROOT;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;

/**
 * Vector code runs at a few MB/s until C2 has compiled it. So it races the scalar code on dummy input until it wins,
 * once for the whole JVM.
 */
final class WarmUp {
    /** The race and the compiler take about two seconds of CPU. A lone core must first hash for many times that long. */
    private static final long WORTH_WARMING_BYTES =
            Runtime.getRuntime().availableProcessors() > 1 ? 16L << 20 : 8L << 30;

    /** Resting leaves the cores to the compiler and the program. But HotSpot stops compiling what has rested for 50 ms. */
    private static final Duration LONGEST_REST = Duration.ofMillis(20);

    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final int WINS_NEEDED = 20;

    /** One and a half of the widest vector, so that a {@link HalfPass} warms up too. */
    private static final int DUMMY_NODES = 24;

    private static final long MAX_GARBAGE_BYTES = 48 << 20;

    private static final AtomicLong SCALAR_BYTES = new AtomicLong();
    private static final AtomicBoolean BEGUN = new AtomicBoolean();
    private static volatile boolean won;

    private WarmUp() {}

    static boolean isWon() {
        return won;
    }

    /** Counts work that SIMD would have done faster. Enough of it, from all hashers together, starts the race in the background. */
    static void count(int length, int nodes) {
        if (!BEGUN.get()
                && SCALAR_BYTES.addAndGet((long) Math.max(length, Compressor.BLOCK_LENGTH) * nodes)
                        >= WORTH_WARMING_BYTES
                && !BEGUN.getAndSet(true)) {
            Thread racer = new Thread(() -> raceAside(length), "blake3-warm-up");
            racer.setDaemon(true);
            racer.start();
        }
    }

    private static void raceAside(int length) {
        try {
            race(length, WarmUp::rest);
        } catch (NoClassDefFoundError | IllegalStateException closed) {
            // Our class loader was closed, as when a server drops a web application. Nobody is left to gain.
        }
    }

    /** As long as it worked. Longer rests only put the end off, since the compiler's work stays the same. */
    private static void rest(long nanosWorked) {
        LockSupport.parkNanos(Math.min(nanosWorked, LONGEST_REST.toNanos()));
    }

    /** Races without rest. That makes about a gigabyte of garbage, for which the JVM would grow its heap and keep it. */
    static void now(int length) {
        if (!BEGUN.getAndSet(true)) {
            AtomicLong live = new AtomicLong(usedHeap());
            race(Math.min(length, CHUNK_LENGTH), nanosWorked -> {
                if (usedHeap() > live.get() + MAX_GARBAGE_BYTES) {
                    System.gc();
                    live.set(usedHeap());
                }
            });
        }
    }

    private static long usedHeap() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    /** On nodes as long as the caller's, so that the code which gets compiled is the code which they need. */
    private static void race(int length, LongConsumer afterLoss) {
        if (SimdSupport.obstacle().isPresent()) {
            return;
        }
        Compressor challenger = new VectorCompressor();
        Compressor holder = new ScalarCompressor();
        byte[] dummy = new byte[DUMMY_NODES * CHUNK_LENGTH];
        long start = System.nanoTime();
        int wins = 0;
        while (wins < WINS_NEEDED && System.nanoTime() - start < PATIENCE.toNanos()) {
            long nanos = nanosFor(challenger, dummy, length);
            wins = nanos < nanosFor(holder, dummy, length) ? wins + 1 : 0;
            if (wins == 0) {
                afterLoss.accept(nanos);
            }
        }
        won = wins == WINS_NEEDED;
    }

    private static long nanosFor(Compressor compressor, byte[] dummy, int length) {
        long start = System.nanoTime();
        compressor.compress(dummy, 0, length, DUMMY_NODES, ROOT, 0, dummy, 0);
        return System.nanoTime() - start;
    }
}
