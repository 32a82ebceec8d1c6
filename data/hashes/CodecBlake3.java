import org.apache.commons.codec.digest.Blake3;

/** Commons Codec's BLAKE3, for {@code --library codec=CodecBlake3.java --classpath commons-codec.jar}. */
public final class CodecBlake3 {
    public static final String ALGORITHM = "BLAKE3";

    public static byte[] hash(byte[] message) {
        return Blake3.hash(message);
    }
}
