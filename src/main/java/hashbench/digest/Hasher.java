package hashbench.digest;

/** One algorithm from one provider, ready to work. Reusable, and for one thread. Lengths are in bytes. */
public interface Hasher {
    int digestLength();

    /** Adds bytes to the current message. */
    void update(byte[] in, int offset, int length);

    /** Writes the current message's digest and nothing else, and starts a new message. */
    void finish(byte[] out, int outOffset);

    /** The same as {@link #update} and {@link #finish}. */
    default void hash(byte[] in, int offset, int length, byte[] out, int outOffset) {
        update(in, offset, length);
        finish(out, outOffset);
    }

    /**
     * Hashes {@code count} messages of one length that lie back to back, and writes their digests back to back. No
     * message may be under way.
     */
    default void hashBatch(byte[] in, int offset, int length, int count, byte[] out, int outOffset) {
        for (int message = 0; message < count; message++) {
            hash(in, offset + message * length, length, out, outOffset + message * digestLength());
        }
    }
}
