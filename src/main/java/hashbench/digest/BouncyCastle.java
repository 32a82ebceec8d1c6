package hashbench.digest;

/** The bundled Bouncy Castle, through its lightweight API. */
final class BouncyCastle extends BundledLibrary {
    static final String DIGESTS = "org.bouncycastle.crypto.digests.";

    BouncyCastle() {
        super(DIGESTS);
    }

    @Override
    public String name() {
        return "bc";
    }

    @Override
    Hasher wrap(Class<?> digest, Algorithm algorithm) throws ReflectiveOperationException {
        return new BouncyCastleHasher(digest, algorithm.digestLength());
    }

    @Override
    public String version() {
        return "Bouncy Castle " + Versions.of("bc");
    }
}
