import com.google.common.hash.Hashing;

/** Guava's SHA-256, for {@code --library guava=GuavaSha256.java --classpath guava.jar}. */
public final class GuavaSha256 {
    public static final String ALGORITHM = "SHA-256";

    public static byte[] hash(byte[] message) {
        return Hashing.sha256().hashBytes(message).asBytes();
    }
}
