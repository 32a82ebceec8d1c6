package hashbench.digest;

import java.util.List;

/** A source of hashers. It never substitutes another provider's implementation. */
public interface DigestProvider {
    String name();

    /** False if it surely lacks the algorithm. Only {@link #open}, in the JVM that will hash, knows for certain. */
    boolean offers(Algorithm algorithm);

    /**
     * Returns a new hasher.
     *
     * @throws UnsupportedException if this provider cannot supply the algorithm in this JVM
     */
    Hasher open(Algorithm algorithm);

    /**
     * Returns a new hasher whose digests are message authentication codes under this key of 32 bytes: by the keyed mode of BLAKE2 and
     * BLAKE3, and otherwise by HMAC. The algorithm must {@linkplain Algorithm#hasMac have one}.
     *
     * @throws UnsupportedException if this provider has none of its own
     */
    default Hasher openMac(Algorithm algorithm, byte[] key) {
        throw UnsupportedException.noMac(name(), algorithm);
    }

    /** Returns a hasher for getting digests, not for timing: it may use a slower twin where that is all that works. */
    default Hasher openForUse(Algorithm algorithm) {
        return open(algorithm);
    }

    /** Returns what {@link #open} would, even where that refuses because its time would mislead. For the labs. */
    default Hasher openRegardless(Algorithm algorithm) {
        return open(algorithm);
    }

    /** Gets hashers from {@link #openForUse} up to speed first. That pays before work which will keep every core busy. */
    default void warmUp() {}

    /** The library and version that {@link #open} loads in this JVM. */
    String version();

    /** What a JVM must be started with to use this provider. */
    default List<String> jvmFlags() {
        return List.of();
    }

    /** Flags that bring forward a steady state which few, long updates would reach too late for any warm-up. */
    default List<String> longUpdateFlags() {
        return List.of();
    }

    /** Whether several threads share one message. */
    default boolean usesAllCores() {
        return false;
    }

    /** Whether it is Vector API code, which allocates heavily until C2 has made SIMD instructions of it. */
    default boolean usesVectorApi() {
        return false;
    }
}
