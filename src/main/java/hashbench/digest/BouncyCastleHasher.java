package hashbench.digest;

import org.bouncycastle.crypto.Digest;

/**
 * Adapts a Bouncy Castle digest. {@link LibraryLoader} loads a second copy of this class beside another version of the
 * library, so it may use only public types of ours.
 */
final class BouncyCastleHasher implements Hasher {
    private final Digest digest;

    BouncyCastleHasher(Class<?> type, int digestLength) throws ReflectiveOperationException {
        // The plain constructor first: versions disagree on whether Blake3Digest(int) takes bits or bytes.
        Digest usual = (Digest) type.getConstructor().newInstance();
        digest = usual.getDigestSize() == digestLength
                ? usual
                : (Digest) type.getConstructor(int.class).newInstance(digestLength * Byte.SIZE);
    }

    @Override
    public int digestLength() {
        return digest.getDigestSize();
    }

    @Override
    public void update(byte[] in, int offset, int length) {
        digest.update(in, offset, length);
    }

    @Override
    public void finish(byte[] out, int outOffset) {
        digest.doFinal(out, outOffset);
    }
}
