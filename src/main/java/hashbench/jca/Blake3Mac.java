package hashbench.jca;

import hashbench.blake3.Blake3;
import java.nio.ByteBuffer;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.MacSpi;
import javax.crypto.SecretKey;
import org.jspecify.annotations.Nullable;

/** Adapts the keyed mode to {@code Mac}. */
final class Blake3Mac extends MacSpi implements Cloneable {
    /** Of the key and of the code. */
    private static final int LENGTH = 32;

    private final byte[] single = new byte[1];
    /** {@code Mac} lets nothing through before it has a key. */
    private Blake3 blake3 = Blake3.hasher();

    @Override
    protected int engineGetMacLength() {
        return LENGTH;
    }

    @Override
    protected void engineInit(@Nullable Key key, @Nullable AlgorithmParameterSpec parameters)
            throws InvalidKeyException, InvalidAlgorithmParameterException {
        if (parameters != null) {
            throw new InvalidAlgorithmParameterException("BLAKE3 takes no parameters");
        }
        byte[] bytes = key instanceof SecretKey ? key.getEncoded() : null;
        if (bytes == null || bytes.length != LENGTH) {
            throw new InvalidKeyException("BLAKE3 needs a secret key of exactly " + LENGTH + " bytes");
        }
        blake3 = Blake3.keyed(bytes);
    }

    @Override
    protected void engineUpdate(byte in) {
        single[0] = in;
        blake3.update(single);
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
    protected byte[] engineDoFinal() {
        return blake3.digest();
    }

    @Override
    protected void engineReset() {
        blake3.reset();
    }

    @Override
    public Blake3Mac clone() {
        Blake3Mac copy = new Blake3Mac();
        copy.blake3 = blake3.copy();
        return copy;
    }
}
