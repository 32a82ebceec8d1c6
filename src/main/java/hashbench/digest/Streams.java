package hashbench.digest;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HexFormat;
import org.apache.commons.io.function.IORunnable;

/** Hashes input of any length in constant memory. */
public final class Streams {
    private static final int PIECE_LENGTH = 64 << 10;

    private Streams() {}

    /** The digest of everything in the stream, in lower-case hex. */
    public static String hexDigest(Hasher hasher, InputStream in) throws IOException {
        return hexDigest(hasher, () -> feed(hasher, in));
    }

    public static String hexDigest(Hasher hasher, Path file) throws IOException {
        return hexDigest(hasher, () -> hasher.update(file));
    }

    private static String hexDigest(Hasher hasher, IORunnable updates) throws IOException {
        byte[] digest = new byte[hasher.digestLength()];
        try {
            updates.run();
        } finally {
            // Also after a read error, so that the hasher's next message starts clean.
            hasher.finish(digest, 0);
        }
        return HexFormat.of().formatHex(digest);
    }

    /** The fingerprint by which results name a payload or a jar. */
    public static String sha256(Path file) throws IOException {
        return hexDigest(new Jdk().open(Algorithm.SHA256), file);
    }

    static void feed(Hasher hasher, InputStream in) throws IOException {
        feed(hasher, in, new byte[PIECE_LENGTH]);
    }

    static void feed(Hasher hasher, InputStream in, byte[] piece) throws IOException {
        for (int length = in.read(piece); length >= 0; length = in.read(piece)) {
            hasher.update(piece, 0, length);
        }
    }
}
