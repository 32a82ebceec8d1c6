package hashbench.blake3;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/**
 * Vector code runs at a few MB/s until C2 has compiled it, and makes over 100 bytes of garbage for each that it hashes. So it is
 * drilled on dummy input until it beats the scalar code, once for the whole JVM.
 *
 * <p>C2 waits for 5,000 calls of a method, but they need not do any work. So nearly all of them are idle.
 */
final class WarmUp {
    /** The drill and the compiler take about a second of CPU. A lone core must first hash for many times that long. */
    private static final long WORTH_WARMING_BYTES =
            Runtime.getRuntime().availableProcessors() > 1 ? 16L << 20 : 8L << 30;

    /**
     * The first laps are all real work. C2 must have seen each of the Vector API's own methods a thousand times, or it guesses no types
     * there, and its code makes garbage. On a JVM that has little else to compile, a third of this is enough.
     */
    private static final int REAL_LAPS = 20;

    private static final int IDLE_CALLS_IN_LAP = 1000;

    /** Resting leaves the cores to the compiler and the program. But HotSpot drops a method from its queue that has rested for 50 ms. */
    private static final long REST_NANOS = 18_000_000;

    /** The first try takes some 40 laps where it works. The second has a minute. */
    private static final int LAPS_OF_FIRST_TRY = 150;

    private static final int LAPS_OF_SECOND_TRY = 3000;

    private static final int WINS_NEEDED = 5;

    private static final AtomicLong SCALAR_BYTES = new AtomicLong();
    private static final AtomicBoolean BEGUN = new AtomicBoolean();
    private static volatile boolean won;

    private WarmUp() {}

    static boolean isWon() {
        return won;
    }

    /** Counts work that SIMD would have done faster. Enough of it, from all hashers together, starts the drill in the background. */
    static void count(int length, int nodes) {
        if (!BEGUN.get()
                && SCALAR_BYTES.addAndGet((long) Math.max(length, Compressor.BLOCK_LENGTH) * nodes)
                        >= WORTH_WARMING_BYTES
                && !BEGUN.getAndSet(true)) {
            // No lambda: a JVM's first takes milliseconds to link, and this is the caller's thread.
            Thread helper = new Thread("blake3-warm-up") {
                @Override
                public void run() {
                    try {
                        drill();
                    } catch (NoClassDefFoundError | IllegalStateException closed) {
                        // Our class loader was closed, as when a server drops a web application. Nobody is left to
                        // gain.
                    }
                }
            };
            helper.setDaemon(true);
            helper.start();
        }
    }

    /** On the caller's thread. */
    static void now() {
        if (!BEGUN.getAndSet(true)) {
            drill();
        }
    }

    private static void drill() {
        if (SimdSupport.obstacle().isEmpty()) {
            Drill drill = new Drill();
            won = attempt(drill, LAPS_OF_FIRST_TRY, false);
            if (!won) {
                // A busy JIT may have missed the real work. So this time it goes on throughout, which makes more
                // garbage.
                drill.discardCompiledCode();
                won = attempt(drill, LAPS_OF_SECOND_TRY, true);
            }
        }
    }

    private static boolean attempt(Drill drill, int laps, boolean thorough) {
        int wins = 0;
        for (int lap = 0; lap < laps && wins < WINS_NEEDED; lap++) {
            wins = drill.isCompiled() && drill.beatsScalarCode() ? wins + 1 : 0;
            if (lap < REAL_LAPS || thorough) {
                drill.moveWords();
            }
            for (int call = 0;
                    lap >= REAL_LAPS && call < (thorough ? IDLE_CALLS_IN_LAP / 10 : IDLE_CALLS_IN_LAP);
                    call++) {
                drill.callIdly();
            }
            if (wins == 0) {
                LockSupport.parkNanos(lap < REAL_LAPS ? REST_NANOS / 10 : REST_NANOS);
            }
        }
        return wins == WINS_NEEDED;
    }
}
