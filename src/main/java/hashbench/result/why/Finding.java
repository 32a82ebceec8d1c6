package hashbench.result.why;

import hashbench.support.Keyword;

/**
 * One thing that the JVM's own records show of hot code. Each kind says what its subject, reason and amount are.
 *
 * @param share of the time, from 0 to 1. For an allocation, of the garbage
 * @param minor whether it is no news by itself. It may still explain a difference
 */
public record Finding(Kind kind, Place place, double share, String subject, String reason, long amount, boolean minor) {
    /** The subject of {@link Kind#NOT_COMPILED} for a method that no compiler took. */
    public static final String INTERPRETER = "interpreter";

    public enum Kind implements Keyword {
        /** The subject is the JDK's method in which the line spends most of that time, if any. */
        HOT_LINE,
        /** The subject is the type, as the JVM names it. */
        ALLOCATION,
        /** The place is where most garbage comes from. The amount is the number of pauses. */
        COLLECTION,
        /** The subject is the class of the lock. */
        CONTENTION,
        /** The subject is {@link #INTERPRETER} or C1. The reason is the JIT's, or a flag. The amount is its bytes of bytecode. */
        NOT_COMPILED,
        /** The place is the call, and the subject the method that it calls. The reason is the JIT's. The amount is that method's bytes. */
        NOT_INLINED,
        /** The place is the call, and the subject the method that it names. */
        MEGAMORPHIC,
        /** The reason is the JIT's most frequent. The amount is how often it happened. */
        DEOPTIMISED,
        /** The place is the call, and the subject the method that was replaced. */
        INTRINSIC,
        /** The amount is the width in bits. */
        VECTORISED;

        /** Whether code is the faster for it. */
        public boolean helps() {
            return this == INTRINSIC || this == VECTORISED;
        }
    }

    public Finding {
        if (!(share >= 0 && share <= 1)) {
            throw new IllegalArgumentException("a finding has an impossible share");
        }
    }
}
