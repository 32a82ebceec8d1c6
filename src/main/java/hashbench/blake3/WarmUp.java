package hashbench.blake3;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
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
    static final int CORES = Runtime.getRuntime().availableProcessors();

    /** Plain Java would take twice as long for this as the drill does. */
    private static final long WORTH_WAITING_BYTES = CORES * (512L << 20);

    /** Bytes that kept all cores busy count so many times less towards starting it. */
    private static final int BUSY_DISCOUNT = 4;

    private static final int LONGEST_WAIT_SECONDS = 3;

    /**
     * The drill and the compilers take about a second of CPU, and on two cores up to a fifth of that is taken from the
     * program. So a program that hashes little is left alone. A lone core must first hash for much longer.
     */
    private static final long WORTH_WARMING_BYTES = CORES > 1 ? 200L << 20 : 8L << 30;

    /**
     * The first laps have no idle calls. C2 must have seen each of the Vector API's own methods some thousands of times, or it guesses no
     * types there, and its code makes garbage.
     */
    private static final int REAL_LAPS = 16;

    private static final int REINTERPRETATIONS_IN_LAP = 750;
    private static final int IDLE_CALLS_IN_LAP = 1000;

    /** Resting leaves the cores to the compilers and the program. But HotSpot drops a method from its queue that has rested for 50 ms. */
    private static final long REST_NANOS = 18_000_000;

    /** The first try takes some 40 laps where it works. The second has a minute. */
    private static final int LAPS_OF_FIRST_TRY = 150;

    private static final int LAPS_OF_SECOND_TRY = 3000;

    /**
     * While the compilers work, each check makes up to half a megabyte of garbage. But one must fall among any 5,000 idle
     * calls, or C2 leaves the real work out of its code.
     */
    private static final int LAPS_BETWEEN_CHECKS = 3;

    private static final int WINS_NEEDED = 5;

    private static final AtomicLong SCALAR_BYTES = new AtomicLong();
    private static final AtomicBoolean BEGUN = new AtomicBoolean();
    private static final CountDownLatch BASICS_ENDED = new CountDownLatch(1);
    private static final CountDownLatch ENDED = new CountDownLatch(1);
    private static volatile Stage stage = Stage.SCALAR;

    private WarmUp() {}

    static Stage stage() {
        return stage;
    }

    /** Counts work that SIMD would have done faster. Enough of it, from all hashers together, starts the drill in the background. */
    static void count(int length, int nodes) {
        if (!BEGUN.get()
                && SCALAR_BYTES.addAndGet((long) Math.max(length, Compressor.BLOCK_LENGTH) * nodes)
                        >= WORTH_WARMING_BYTES) {
            begin();
        }
    }

    /** For an input that is about to take every core, so that the drill could only run in its place. */
    static void beforeAllCoresHash(long length) {
        if (length >= WORTH_WAITING_BYTES) {
            await(BASICS_ENDED);
        } else if (!BEGUN.get()) {
            SCALAR_BYTES.addAndGet(length / BUSY_DISCOUNT - length);
        }
    }

    static void awaitEnd() {
        await(ENDED);
    }

    /** Starts the drill if need be, and waits for it, though not for one that has trouble. */
    private static void await(CountDownLatch end) {
        begin();
        try {
            end.await(LONGEST_WAIT_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static void begin() {
        if (BEGUN.getAndSet(true)) {
            return;
        }
        // No lambda: a JVM's first takes milliseconds to link, and this is the caller's thread.
        Thread helper = new Thread("blake3-warm-up") {
            @Override
            public void run() {
                try {
                    drill();
                } catch (NoClassDefFoundError | IllegalStateException closed) {
                    // Our class loader was closed, as when a server drops a web application. Nobody is left to gain.
                } finally {
                    BASICS_ENDED.countDown();
                    ENDED.countDown();
                }
            }
        };
        helper.setDaemon(true);
        helper.start();
    }

    private static void drill() {
        if (SimdSupport.obstacle().isEmpty() && wins(new Drill(Stage.BASIC))) {
            stage = Stage.BASIC;
            BASICS_ENDED.countDown();
            if (Lanes.LANES < 16 || wins(new Drill(Stage.FULL))) {
                stage = Stage.FULL;
            }
        }
    }

    private static boolean wins(Drill drill) {
        if (attempt(drill, LAPS_OF_FIRST_TRY, false)) {
            return true;
        }
        // A busy JIT may have missed the real work. So now that goes on throughout, with more garbage.
        drill.discardCompiledCode();
        return attempt(drill, LAPS_OF_SECOND_TRY, true);
    }

    private static boolean attempt(Drill drill, int laps, boolean thorough) {
        int wins = 0;
        boolean compiled = false;
        for (int lap = 0; lap < laps && wins < WINS_NEEDED; lap++) {
            boolean realLap = lap < REAL_LAPS || thorough;
            if (realLap || compiled || lap % LAPS_BETWEEN_CHECKS == 0) {
                compiled = drill.isCompiled();
                wins = compiled && drill.beatsScalarCode() ? wins + 1 : 0;
            }
            if (realLap) {
                repeat(drill::reinterpret, REINTERPRETATIONS_IN_LAP);
            }
            if (lap >= REAL_LAPS) {
                repeat(drill::callIdly, thorough ? IDLE_CALLS_IN_LAP / 10 : IDLE_CALLS_IN_LAP);
            }
            if (wins == 0) {
                LockSupport.parkNanos(lap < REAL_LAPS ? REST_NANOS / 10 : REST_NANOS);
            }
        }
        return wins == WINS_NEEDED;
    }

    private static void repeat(Runnable call, int times) {
        for (int time = 0; time < times; time++) {
            call.run();
        }
    }
}
