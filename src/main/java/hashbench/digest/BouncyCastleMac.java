package hashbench.digest;

import org.bouncycastle.crypto.Digest;
import org.bouncycastle.crypto.Mac;
import org.bouncycastle.crypto.digests.Blake3Digest;
import org.bouncycastle.crypto.macs.HMac;
import org.bouncycastle.crypto.params.Blake3Parameters;
import org.bouncycastle.crypto.params.KeyParameter;

/** Adapts Bouncy Castle's HMAC and its keyed digests. It is loaded twice, as {@link BouncyCastleHasher} is. */
record BouncyCastleMac(Mac mac) implements Hasher {
    static Hasher open(Class<?> type, int digestLength, byte[] key) throws ReflectiveOperationException {
        // By name, since an old version lacks some of these classes.
        if (type.getSimpleName().startsWith("Blake2")) {
            return new BouncyCastleHasher(
                    (Digest) type.getConstructor(byte[].class, int.class, byte[].class, byte[].class)
                            .newInstance(key, digestLength, null, null),
                    digestLength);
        }
        Digest digest = BouncyCastleHasher.ofLength(type, digestLength);
        if (type.getSimpleName().startsWith("Blake3")) {
            ((Blake3Digest) digest).init(Blake3Parameters.key(key));
            return new BouncyCastleHasher(digest, digestLength);
        }
        Mac mac = new HMac(digest);
        mac.init(new KeyParameter(key));
        return new BouncyCastleMac(mac);
    }

    @Override
    public int digestLength() {
        return mac.getMacSize();
    }

    @Override
    public void update(byte[] in, int offset, int length) {
        mac.update(in, offset, length);
    }

    @Override
    public void finish(byte[] out, int outOffset) {
        mac.doFinal(out, outOffset);
    }
}
