package hashbench.digest;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** The bytes to hash: a file, which is read into memory once if a workload asks. Threads may share it. */
public final class Message {
    /** The JDK stages each read in native memory of the read's size, which would count towards peak RSS. */
    private static final int PIECE_LENGTH = 64 << 10;

    private final Path file;
    private byte @Nullable [] bytes;
    private @Nullable ByteBuffer buffer;

    public Message(Path file) {
        this.file = file;
    }

    Path file() {
        return file;
    }

    public synchronized byte[] bytes() throws IOException {
        if (bytes == null) {
            byte[] all = new byte[Math.toIntExact(Files.size(file))];
            try (InputStream in = Files.newInputStream(file)) {
                for (int at = 0; at < all.length; at += PIECE_LENGTH) {
                    in.readNBytes(all, at, Math.min(PIECE_LENGTH, all.length - at));
                }
            }
            bytes = all;
        }
        return bytes;
    }

    /** The bytes outside the heap, with a position of the caller's own. */
    synchronized ByteBuffer buffer() throws IOException {
        if (buffer == null) {
            try (FileChannel in = FileChannel.open(file)) {
                ByteBuffer all = ByteBuffer.allocateDirect(Math.toIntExact(in.size()));
                IOUtils.readFully(in, all);
                buffer = all.flip();
            }
        }
        return buffer.duplicate();
    }
}
