package hashbench.jca;

import hashbench.blake3.Blake3;
import java.nio.ByteBuffer;
import java.security.DigestException;
import java.security.MessageDigestSpi;

/** Adapts the kernel to {@code MessageDigest}. */
final class Blake3Digest extends MessageDigestSpi implements Cloneable {
    private static final int DIGEST_LENGTH = 32;

    private final Blake3 blake3;
    private final byte[] single = new byte[1];

    Blake3Digest() {
        this(Blake3.hasher());
    }

    private Blake3Digest(Blake3 blake3) {
        this.blake3 = blake3;
    }

    @Override
    protected int engineGetDigestLength() {
        return DIGEST_LENGTH;
    }

    @Override
    protected void engineUpdate(byte in) {
        single[0] = in;
        blake3.update(single, 0, 1);
    }

    @Override
    protected void engineUpdate(byte[] in, int offset, int length) {
        blake3.update(in, offset, length);
    }

    @Override
    protected void engineUpdate(ByteBuffer in) {
        blake3.update(in);
    }

    @Override
    protected byte[] engineDigest() {
        byte[] digest = new byte[DIGEST_LENGTH];
        blake3.finish(digest, 0);
        return digest;
    }

    /** A refusal comes before anything changes, so that the caller may try again with more room. */
    @Override
    protected int engineDigest(byte[] out, int offset, int length) throws DigestException {
        if (length < DIGEST_LENGTH || offset < 0 || offset > out.length - DIGEST_LENGTH) {
            throw new DigestException("a BLAKE3 digest needs room for " + DIGEST_LENGTH + " bytes");
        }
        blake3.finish(out, offset);
        return DIGEST_LENGTH;
    }

    @Override
    protected void engineReset() {
        blake3.reset();
    }

    @Override
    public Blake3Digest clone() {
        return new Blake3Digest(blake3.copy());
    }
}
