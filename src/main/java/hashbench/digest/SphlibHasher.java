package hashbench.digest;

import fr.cryptohash.Digest;

/** Adapts a digest of sphlib's Java port. */
final class SphlibHasher implements Hasher {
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
