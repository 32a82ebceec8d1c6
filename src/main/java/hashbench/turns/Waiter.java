package hashbench.turns;

import java.io.IOException;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.function.BooleanSupplier;

/**
 * Waits for forks in short slices, and so notices when we were stopped or the machine slept: a slice then ends far too late.
 * Such time counts towards no deadline and no budget. A turn is usually over within its first slice, so nothing wakes during it.
 */
final class Waiter {
    static final int SLICE_MILLIS = 50;

    /** Even a busy machine wakes a sleeping thread sooner than this. */
    private static final long LATEST_NANOS = 2L * SLICE_MILLIS * 1_000_000;

    /** Throws {@link SocketTimeoutException} if nothing came within {@link #SLICE_MILLIS}. */
    interface Attempt<T> {
        T make() throws IOException, CellException;
    }

    private final Platform clocks;

    private long stoppedNanos;
    private long lostNanos;
    private long lastNanos;
    private long lastMillis;

    Waiter(Platform clocks) {
        this.clocks = clocks;
    }

    /** Returns for how long we have been stopped so far, by either clock. From here on, a stop is noticed even before the next wait begins. */
    long watch() {
        lastNanos = clocks.nanos();
        lastMillis = clocks.millis();
        return lostNanos;
    }

    /**
     * Repeats the attempt until it succeeds. Call {@link #watch} first.
     *
     * @param frozen whether the fork alone has been stopped
     * @throws SocketTimeoutException after the limit
     */
    <T> T await(Duration limit, BooleanSupplier frozen, Attempt<T> attempt) throws IOException, CellException {
        for (long slices = limit.toMillis() / SLICE_MILLIS; ; ) {
            try {
                T result = attempt.make();
                endSlice(false);
                return result;
            } catch (SocketTimeoutException notYet) {
                if (!endSlice(frozen.getAsBoolean()) && slices-- <= 0) {
                    throw notYet;
                }
            }
        }
    }

    private boolean endSlice(boolean frozen) {
        long nanos = clocks.nanos() - lastNanos;
        long longest = Math.max(nanos, (clocks.millis() - lastMillis) * 1_000_000);
        boolean stopped = frozen || longest > LATEST_NANOS;
        if (stopped) {
            lostNanos += longest;
            stoppedNanos += nanos;
        }
        watch();
        return stopped;
    }

    /** A clock in nanoseconds that stands still while we are stopped. */
    long awakeNanos() {
        return clocks.nanos() - stoppedNanos;
    }
}
