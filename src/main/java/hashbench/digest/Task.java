package hashbench.digest;

/** One thread's work in a benchmark. Every operation computes whole digests, finalised. */
public interface Task {
    /** Does one operation, and returns its digests in an array that the next one overwrites. */
    byte[] run();

    /** Goes on as if that many operations had been done, so that a late one can be checked without all before it. */
    default void skip(long operations) {}
}
