package hashbench.digest;

import fr.cryptohash.Digest;
import fr.cryptohash.HMAC;
import hashbench.support.Versions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A library in our jar. {@code digests} is how the names of its classes begin, as {@link Algorithm} has them. */
record BundledLibrary(String name, String digests) implements DigestProvider {
    /** Bouncy Castle, through its lightweight API. */
    static final String BC = "org.bouncycastle.crypto.digests.";

    /** The SHA-3 candidates that Bouncy Castle lacks, and four older hashes that both have. */
    static final String SPHLIB = "fr.cryptohash.";

    static final String HASH4J = "com.dynatrace.hash4j.hashing.";

    private String className(Algorithm algorithm) {
        boolean inBoth = List.of(Algorithm.SHA1, Algorithm.SHA224, Algorithm.SHA384, Algorithm.RIPEMD160)
                .contains(algorithm);
        return inBoth && digests.equals(SPHLIB) ? SPHLIB + algorithm.name() : algorithm.className();
    }

    @Override
    public boolean offers(Algorithm algorithm) {
        return className(algorithm).startsWith(digests);
    }

    @Override
    public Hasher open(Algorithm algorithm) {
        return open(algorithm, null);
    }

    @Override
    public Hasher openMac(Algorithm algorithm, byte[] key) {
        return open(algorithm, key);
    }

    private Hasher open(Algorithm algorithm, byte @Nullable [] key) {
        if (!offers(algorithm)) {
            throw new UnsupportedException(name, algorithm);
        }
        try {
            Class<?> type = Class.forName(className(algorithm));
            return switch (digests) {
                case BC ->
                    key == null
                            ? BouncyCastleHasher.open(type, algorithm.digestLength())
                            : BouncyCastleMac.open(type, algorithm.digestLength(), key);
                case SPHLIB -> {
                    Digest digest =
                            type.asSubclass(Digest.class).getConstructor().newInstance();
                    yield new SphlibHasher(key == null ? digest : new HMAC(digest, key));
                }
                default -> new Xxh3Hasher();
            };
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("the bundled " + version() + " lacks " + className(algorithm), e);
        }
    }

    @Override
    public String version() {
        return switch (digests) {
            case BC -> "Bouncy Castle " + Versions.of(name);
            case SPHLIB -> "sphlib (saphir-hash-core " + Versions.of(name) + ")";
            default -> name + " " + Versions.of(name);
        };
    }
}
