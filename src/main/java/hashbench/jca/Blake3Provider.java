package hashbench.jca;

import java.security.Provider;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Offers {@code BLAKE3} as a {@code MessageDigest} and, with a key, as a {@code Mac}. Both give 32 bytes. It has had no security audit.
 *
 * <p>In a JVM that was started with {@code --add-modules jdk.incubator.vector} it changes to SIMD code once that is
 * warm. The digests are the same.
 */
public final class Blake3Provider extends Provider {
    private static final long serialVersionUID = 1;
    private static final String DIGEST = "MessageDigest";

    public Blake3Provider() {
        super("hashbench", "1", "BLAKE3 in pure Java, with SIMD where the JVM allows");
        putService(new OwnService(this, DIGEST, Blake3Digest.class));
        putService(new OwnService(this, "Mac", Blake3Mac.class));
    }

    /** Makes the objects itself. The JCA's usual reflection would need their classes to be public. */
    private static final class OwnService extends Service {
        OwnService(Provider provider, String type, Class<?> made) {
            super(provider, type, "BLAKE3", made.getName(), List.of("BLAKE3-256"), null);
        }

        @Override
        public Object newInstance(@Nullable Object parameter) {
            return getType().equals(DIGEST) ? new Blake3Digest() : new Blake3Mac();
        }
    }
}
