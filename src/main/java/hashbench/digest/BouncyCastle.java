package hashbench.digest;

/** The bundled Bouncy Castle, through its lightweight API. */
final class BouncyCastle implements DigestProvider {
    static final String DIGESTS = "org.bouncycastle.crypto.digests.";

    @Override
    public String name() {
        return "bc";
    }

    @Override
    public boolean offers(Algorithm algorithm) {
        return algorithm.className().startsWith(DIGESTS);
    }

    @Override
    public Hasher open(Algorithm algorithm) {
        if (!offers(algorithm)) {
            throw new UnsupportedException(name(), algorithm);
        }
        try {
            return new BouncyCastleHasher(Class.forName(algorithm.className()), algorithm.digestLength());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("the bundled Bouncy Castle lacks " + algorithm.className(), e);
        }
    }

    @Override
    public String version() {
        return "Bouncy Castle " + Versions.of("bc");
    }
}
