package hashbench.jca;

import java.security.Provider;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Offers the {@code MessageDigest} {@code BLAKE3}: unkeyed, with 32 bytes. It has had no security audit.
 *
 * <p>In a JVM that was started with {@code --add-modules jdk.incubator.vector} it changes to SIMD code once that is
 * warm. The digests are the same.
 */
public final class Blake3Provider extends Provider {
    private static final long serialVersionUID = 1;

    public Blake3Provider() {
        super("hashbench", "1", "BLAKE3 in pure Java, with SIMD where the JVM allows");
        putService(new DigestService(this));
    }

    /** Makes the digest itself. The JCA's usual reflection would need its class to be public. */
    private static final class DigestService extends Service {
        DigestService(Provider provider) {
            super(provider, "MessageDigest", "BLAKE3", Blake3Digest.class.getName(), List.of("BLAKE3-256"), null);
        }

        @Override
        public Object newInstance(@Nullable Object parameter) {
            return new Blake3Digest();
        }
    }
}
