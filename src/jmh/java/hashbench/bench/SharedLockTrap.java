package hashbench.bench;

import hashbench.digest.Hasher;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * WRONG ON PURPOSE: all threads share one hasher, so they must queue for it.
 *
 * <p>The digests are right, and more threads bring nothing but the cost of the queue. The fix is a hasher for each
 * thread, as in {@link Worker}.
 */
@State(Scope.Benchmark)
public class SharedLockTrap {
    private Hasher shared;

    @Setup
    public void prepare(Subject subject) {
        shared = subject.newHasher();
    }

    @Benchmark
    public byte[] hash(Desk desk) {
        desk.count();
        synchronized (this) {
            shared.hash(desk.message, 0, desk.message.length, desk.digest, 0);
        }
        return desk.digest;
    }
}
