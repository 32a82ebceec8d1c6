package hashbench.space;

import hashbench.digest.Hasher;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.HexFormat;

/** Turns a batch of nonces into records. For one thread. */
final class NonceHasher {
    /** At least a bucket, and few enough to stay in the L1 cache. */
    static final int BATCH = 512;

    private static final VarHandle BIG = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);
    private static final VarHandle INT = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle SHORT = MethodHandles.byteArrayViewVarHandle(short[].class, ByteOrder.LITTLE_ENDIAN);

    private final Hasher hasher;
    private final int messageLength;
    private final int digestLength;
    private final byte[] messages;
    private final byte[] digests;

    NonceHasher(Recipe recipe, Hasher hasher) {
        byte[] plotId = HexFormat.of().parseHex(recipe.plotId());
        this.hasher = hasher;
        this.messageLength = recipe.messageLength();
        this.digestLength = hasher.digestLength();
        this.messages = new byte[BATCH * messageLength];
        this.digests = new byte[BATCH * digestLength];
        for (int slot = 0; slot < BATCH; slot++) {
            System.arraycopy(plotId, 0, messages, slot * messageLength, plotId.length);
        }
    }

    void put(int slot, long nonce) {
        int at = (slot + 1) * messageLength - Records.NONCE_LENGTH;
        INT.set(messages, at, (int) nonce);
        SHORT.set(messages, at + Integer.BYTES, (short) (nonce >>> Integer.SIZE));
    }

    /** Hashes the nonces in the first {@code count} slots. */
    void hash(int count) {
        hasher.hashBatch(messages, 0, messageLength, count, digests, 0);
    }

    long head(int slot) {
        return (long) BIG.get(digests, slot * digestLength);
    }

    long tail(int slot, long nonce) {
        return Records.tail((long) BIG.get(digests, slot * digestLength + Long.BYTES), nonce);
    }

    /** The whole digest of one nonce, in hex. */
    String digestOf(long nonce) {
        put(0, nonce);
        hash(1);
        return HexFormat.of().formatHex(digests, 0, digestLength);
    }
}
