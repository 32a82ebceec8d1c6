package hashbench.digest;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.Checksum;

/** One algorithm from one provider, ready to work. Reusable, and for one thread. Lengths are in bytes. */
public interface Hasher {
    /** Adapts one of the JDK's 32-bit checksums. */
    static Hasher of(Checksum checksum) {
        return new ChecksumHasher(checksum);
    }

    int digestLength();

    /** Adds bytes to the current message. */
    void update(byte[] in, int offset, int length);

    /** Adds all of a file or a pipe. */
    default void update(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            Streams.feed(this, in);
        }
    }

    /** Writes the current message's digest and nothing else, and starts a new message. */
    void finish(byte[] out, int outOffset);

    /** The same as {@link #update} and {@link #finish}. */
    default void hash(byte[] in, int offset, int length, byte[] out, int outOffset) {
        update(in, offset, length);
        finish(out, outOffset);
    }

    /** The digest of a whole message, in a new array. */
    default byte[] digest(byte[] message) {
        byte[] digest = new byte[digestLength()];
        hash(message, 0, message.length, digest, 0);
        return digest;
    }

    /**
     * Hashes what remains in the buffer, and leaves its position at its limit. No message may be under way.
     *
     * @param piece room for a library that reads only arrays, which gets the message copied piece by piece
     */
    default void hashBuffer(ByteBuffer in, byte[] piece, byte[] out, int outOffset) {
        while (in.remaining() > piece.length) {
            in.get(piece);
            update(piece, 0, piece.length);
        }
        int rest = in.remaining();
        in.get(piece, 0, rest);
        hash(piece, 0, rest, out, outOffset);
    }

    /**
     * Hashes {@code count} messages of one length that lie back to back, and writes their digests back to back. No
     * message may be under way.
     */
    default void hashBatch(byte[] in, int offset, int length, int count, byte[] out, int outOffset) {
        for (int message = 0; message < count; message++) {
            hash(in, offset + message * length, length, out, outOffset + message * digestLength());
        }
    }
}
