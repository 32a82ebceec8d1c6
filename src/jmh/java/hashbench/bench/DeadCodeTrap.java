package hashbench.bench;

import org.openjdk.jmh.annotations.Benchmark;

/**
 * The JIT may delete work whose result nobody uses.
 *
 * <p>A library's digest writes to memory, which happens to keep it alive. FNV-1a, a tiny hash for tables, only returns a
 * number.
 */
public class DeadCodeTrap {
    /** WRONG ON PURPOSE: the result is dropped, and the loop goes with it. */
    @Benchmark
    public void dropResult(Desk desk) {
        desk.count();
        fnv1a(desk.message);
    }

    /** The fix: JMH uses whatever a benchmark returns. */
    @Benchmark
    public int returnResult(Desk desk) {
        desk.count();
        return fnv1a(desk.message);
    }

    private static int fnv1a(byte[] message) {
        int hash = 0x811C9DC5;
        for (byte b : message) {
            hash = (hash ^ (b & 0xFF)) * 0x01000193;
        }
        return hash;
    }
}
