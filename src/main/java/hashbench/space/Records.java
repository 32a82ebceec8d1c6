package hashbench.space;

/**
 * A record as two longs, so that millions need no objects. The head is the hash's first 8 bytes; the tail is its next
 * 2, then the nonce as a number. Records are in order when head and tail are, both unsigned.
 */
final class Records {
    static final int NONCE_LENGTH = 6;
    static final int HASH_DIGITS = 20;
    static final int NONCE_BITS = 48;
    private static final long NONCE_MASK = (1L << NONCE_BITS) - 1;

    private Records() {}

    static long nonce(long tail) {
        return tail & NONCE_MASK;
    }

    static long tail(long hashBytes8To15, long nonce) {
        return (hashBytes8To15 & ~NONCE_MASK) | nonce;
    }

    /** In the file the nonce is little-endian. This turns a tail into that form, and back. */
    static long flipNonce(long tail) {
        return tail(tail, Long.reverseBytes(nonce(tail)) >>> (Long.SIZE - NONCE_BITS));
    }

    /** In two shifts, because Java would take a shift by 64 for one by 0. */
    static long leadingBits(long head, int bits) {
        return head >>> 1 >>> (Long.SIZE - 1 - bits);
    }

    static boolean isBefore(long head, long tail, long otherHead, long otherTail) {
        return head != otherHead
                ? Long.compareUnsigned(head, otherHead) < 0
                : Long.compareUnsigned(tail, otherTail) < 0;
    }
}
