package hashbench.digest;

import java.util.Arrays;
import java.util.Random;

/** Copies each message from another place in a pool of random bytes, and stamps the operation's number on it. That is in its time. */
final class ChangingTask implements Task {
    /** Too many places for a CPU to learn their branches, and few enough to stay in its cache. */
    private static final int PLACE_BITS = 18;

    private static final long SCATTER = 0x9e3779b97f4a7c15L;

    private final Hasher hasher;
    private final byte[] pool;
    private final byte[] message;
    private final byte[] digest;
    private long operation;

    /** The pool follows from {@code first}, and every message is as long as that. */
    ChangingTask(Hasher hasher, byte[] first) {
        this.hasher = hasher;
        this.pool = new byte[Math.addExact(first.length, 1 << PLACE_BITS)];
        this.message = new byte[first.length];
        this.digest = new byte[hasher.digestLength()];
        new Random(Arrays.hashCode(first)).nextBytes(pool);
    }

    @Override
    public byte[] run() {
        long stamp = ++operation * SCATTER;
        System.arraycopy(pool, (int) (stamp >>> (Long.SIZE - PLACE_BITS)), message, 0, message.length);
        for (int at = 0; at < Math.min(message.length, Long.BYTES); at++) {
            message[at] ^= (byte) (stamp >>> (Byte.SIZE * at));
        }
        hasher.hash(message, 0, message.length, digest, 0);
        return digest;
    }

    @Override
    public void skip(long operations) {
        operation += operations;
    }
}
