package hashbench.digest;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * What one benchmark thread really did. The benchmark leaves it when it ends, for whoever wants to check.
 *
 * @param lastResult what its last operation returned, in hex
 * @param stopwatchMillis what a benchmark with a clock of its own read for its last operation
 */
public record Receipt(DigestProvider provider, long operations, String lastResult, OptionalLong stopwatchMillis) {
    private static final BlockingQueue<Receipt> LEFT = new LinkedBlockingQueue<>();

    public static void leave(DigestProvider provider, long operations, byte[] lastResult) {
        leave(provider, operations, lastResult, OptionalLong.empty());
    }

    public static void leave(
            DigestProvider provider, long operations, byte[] lastResult, OptionalLong stopwatchMillis) {
        LEFT.add(new Receipt(provider, operations, HexFormat.of().formatHex(lastResult), stopwatchMillis));
    }

    /** Takes every receipt that was left in this JVM. */
    public static List<Receipt> collect() {
        List<Receipt> receipts = new ArrayList<>();
        LEFT.drainTo(receipts);
        return receipts;
    }
}
