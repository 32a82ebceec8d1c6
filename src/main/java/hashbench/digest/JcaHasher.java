package hashbench.digest;

import java.nio.ByteBuffer;
import java.security.DigestException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.util.Optional;
import java.util.stream.Stream;

/** Adapts a {@link MessageDigest} of one given provider of the Java Cryptography Architecture. */
record JcaHasher(MessageDigest digest, int digestLength) implements Hasher {

    static Optional<Provider.Service> service(Provider provider, Algorithm algorithm) {
        return Stream.of(
                        algorithm.title(),
                        algorithm.title() + "-" + algorithm.digestLength() * Byte.SIZE,
                        algorithm.id())
                .flatMap(name -> Stream.ofNullable(provider.getService("MessageDigest", name)))
                .findFirst();
    }

    static Hasher open(String name, Provider provider, Algorithm algorithm) {
        Provider.Service service =
                service(provider, algorithm).orElseThrow(() -> new UnsupportedException(name, algorithm));
        try {
            return new JcaHasher(MessageDigest.getInstance(service.getAlgorithm(), provider), algorithm.digestLength());
        } catch (NoSuchAlgorithmException e) {
            throw new UnsupportedException(
                    name + " lists " + algorithm.title() + " but cannot make it: " + e.getMessage());
        }
    }

    @Override
    public void update(byte[] in, int offset, int length) {
        digest.update(in, offset, length);
    }

    @Override
    public void hashBuffer(ByteBuffer in, byte[] piece, byte[] out, int outOffset) {
        digest.update(in);
        finish(out, outOffset);
    }

    @Override
    public void finish(byte[] out, int outOffset) {
        try {
            digest.digest(out, outOffset, digestLength);
        } catch (DigestException e) {
            throw new IllegalStateException(e);
        }
    }
}
