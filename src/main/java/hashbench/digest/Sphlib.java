package hashbench.digest;

import fr.cryptohash.Digest;

/** From sphlib's Java port: the SHA-3 candidates that Bouncy Castle lacks, and three older hashes that both have. */
final class Sphlib extends BundledLibrary {
    static final String DIGESTS = "fr.cryptohash.";

    Sphlib() {
        super(DIGESTS);
    }

    @Override
    public String name() {
        return "sphlib";
    }

    @Override
    String className(Algorithm algorithm) {
        return switch (algorithm) {
            case SHA1, SHA384, RIPEMD160 -> DIGESTS + algorithm.name();
            default -> algorithm.className();
        };
    }

    @Override
    Hasher wrap(Class<?> digest, Algorithm algorithm) throws ReflectiveOperationException {
        return new SphlibHasher(digest.asSubclass(Digest.class).getConstructor().newInstance());
    }

    @Override
    public String version() {
        return "sphlib (saphir-hash-core " + Versions.of("sphlib") + ")";
    }

    private static final class SphlibHasher implements Hasher {
        private final Digest digest;
        private final byte[] result;

        SphlibHasher(Digest digest) {
            this.digest = digest;
            this.result = new byte[digest.getDigestLength()];
        }

        @Override
        public int digestLength() {
            return result.length;
        }

        @Override
        public void update(byte[] in, int offset, int length) {
            digest.update(in, offset, length);
        }

        @Override
        public void finish(byte[] out, int outOffset) {
            // sphlib's Shabal ignores the output offset.
            digest.digest(result, 0, result.length);
            System.arraycopy(result, 0, out, outOffset, result.length);
        }
    }
}
