package hashbench.bench;

import org.openjdk.jmh.annotations.Benchmark;

/**
 * WRONG ON PURPOSE: it feeds one endless message, and never asks for a digest.
 *
 * <p>Padding and the last block are most of the work for a short message, so this beats any honest rival. The fix is to
 * finish every message, and to check the digest.
 */
public class UnfinishedTrap {
    @Benchmark
    public void updateOnly(Desk desk) {
        desk.count();
        desk.hasher.update(desk.message, 0, desk.message.length);
    }
}
