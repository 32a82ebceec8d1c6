package hashbench.digest;

import java.security.GeneralSecurityException;
import java.security.Provider;
import javax.crypto.Mac;
import javax.crypto.ShortBufferException;
import javax.crypto.spec.SecretKeySpec;

/** Adapts a {@link Mac} of one given provider of the Java Cryptography Architecture. */
record JcaMac(Mac mac) implements Hasher {
    static Hasher open(String name, Provider provider, Algorithm algorithm, byte[] key) {
        String title = algorithm.title();
        String service =
                title.matches("BLAKE[23].*") ? title : "Hmac" + title.replaceFirst("^(SHA|RIPEMD|Keccak)-", "$1");
        try {
            Mac mac = Mac.getInstance(service, provider);
            mac.init(new SecretKeySpec(key, service));
            return new JcaMac(mac);
        } catch (GeneralSecurityException | SecurityException e) {
            throw UnsupportedException.noMac(name, algorithm);
        }
    }

    @Override
    public int digestLength() {
        return mac.getMacLength();
    }

    @Override
    public void update(byte[] in, int offset, int length) {
        mac.update(in, offset, length);
    }

    @Override
    public void finish(byte[] out, int outOffset) {
        try {
            mac.doFinal(out, outOffset);
        } catch (ShortBufferException e) {
            throw new IllegalStateException(e);
        }
    }
}
