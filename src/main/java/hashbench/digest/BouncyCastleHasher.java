package hashbench.digest;

import org.bouncycastle.crypto.Digest;
import org.bouncycastle.crypto.digests.SHAKEDigest;

/**
 * Adapts a Bouncy Castle digest. {@link LibraryLoader} loads a second copy of this class beside another version of the
 * library, so it may use only public types of ours.
 */
final class BouncyCastleHasher implements Hasher {
    private final Digest digest;
    private final int digestLength;

    BouncyCastleHasher(Digest digest, int digestLength) {
        this.digest = digest;
        this.digestLength = digestLength;
    }

    static Hasher open(Class<?> type, int digestLength) throws ReflectiveOperationException {
        return new BouncyCastleHasher(ofLength(type, digestLength), digestLength);
    }

    /** The plain constructor first: versions disagree on whether {@code Blake3Digest(int)} takes bits or bytes. */
    static Digest ofLength(Class<?> type, int digestLength) throws ReflectiveOperationException {
        if (type == SHAKEDigest.class) {
            // It is named after its strength, which is half of its output.
            return make(type, digestLength * Byte.SIZE / 2);
        }
        try {
            Digest usual = make(type);
            return usual.getDigestSize() == digestLength ? usual : make(type, digestLength * Byte.SIZE);
        } catch (NoSuchMethodException noUsualLength) {
            return make(type, digestLength * Byte.SIZE);
        }
    }

    /** By the factory, where the class has one. In the LTS edition only that gives the native code which its users get. */
    private static Digest make(Class<?> type, Object... bits) throws ReflectiveOperationException {
        Class<?>[] parameters = bits.length == 0 ? new Class<?>[0] : new Class<?>[] {int.class};
        try {
            // An inherited one would make the superclass's algorithm.
            return (Digest) type.getDeclaredMethod("newInstance", parameters).invoke(null, bits);
        } catch (NoSuchMethodException none) {
            return (Digest) type.getConstructor(parameters).newInstance(bits);
        }
    }

    @Override
    public int digestLength() {
        return digestLength;
    }

    @Override
    public void update(byte[] in, int offset, int length) {
        digest.update(in, offset, length);
    }

    @Override
    public void finish(byte[] out, int outOffset) {
        // Versions disagree on how much a SHAKE gives unasked.
        if (digest instanceof SHAKEDigest shake) {
            shake.doFinal(out, outOffset, digestLength);
        } else {
            digest.doFinal(out, outOffset);
        }
    }
}
