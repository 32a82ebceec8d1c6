package hashbench.digest;

import org.bouncycastle.crypto.Digest;

/**
 * Adapts a Bouncy Castle digest. {@link LibraryLoader} loads a second copy of this class beside another version of the
 * library, so it may use only public types of ours.
 */
final class BouncyCastleHasher implements Hasher {
    private final Digest digest;

    BouncyCastleHasher(Class<?> type, int digestLength) throws ReflectiveOperationException {
        digest = ofLength(type, digestLength);
    }

    /** The plain constructor first: versions disagree on whether {@code Blake3Digest(int)} takes bits or bytes. */
    private static Digest ofLength(Class<?> type, int digestLength) throws ReflectiveOperationException {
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
