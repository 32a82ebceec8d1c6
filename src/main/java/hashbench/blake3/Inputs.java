package hashbench.blake3;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;

/** Lets a {@link Team} read arrays, buffers and files. */
final class Inputs {
    private static final int PIECE_LENGTH = 64 << 10;

    private Inputs() {}

    static Team.Input of(byte[] in, int offset) {
        return new Team.Input() {
            @Override
            public byte[] read(long position, int length, Team.Room room) {
                return in;
            }

            @Override
            public int offsetOf(long position) {
                return offset + (int) position;
            }
        };
    }

    /** From its position on. */
    static Team.Input of(ByteBuffer in) {
        int start = in.position();
        return (position, length, room) -> {
            in.get(start + (int) position, room.bytes(), 0, length);
            return room.bytes();
        };
    }

    /** It is read, and not mapped: a mapped file that shrinks ends in an error of the JVM, and Windows could not delete it afterwards. */
    static void addFile(Path file, Tree tree, Team team) throws IOException {
        if (!Files.isRegularFile(file) || !file.getFileSystem().equals(FileSystems.getDefault())) {
            try (InputStream in = Files.newInputStream(file)) {
                addStream(in, tree);
            }
            return;
        }
        try (FileChannel channel = FileChannel.open(file)) {
            long size = channel.size();
            if (size >= Team.SHORTEST_INPUT) {
                team.add((position, length, room) -> read(channel, position, length, room.bytes()), size);
                channel.position(size);
            }
            // To its end, since a system's own files do not know their size.
            addStream(Channels.newInputStream(channel), tree);
            if (channel.size() < size) {
                throw shrunk();
            }
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private static byte[] read(FileChannel channel, long position, int length, byte[] into) {
        try {
            ByteBuffer buffer = ByteBuffer.wrap(into);
            while (buffer.position() < length) {
                // The JDK passes each read through a buffer of its own, which should stay in the cache.
                buffer.limit(Math.min(length, buffer.position() + PIECE_LENGTH));
                if (channel.read(buffer, position + buffer.position()) < 0) {
                    throw shrunk();
                }
            }
            return into;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static EOFException shrunk() {
        return new EOFException("the file became shorter while it was read");
    }

    private static void addStream(InputStream in, Tree tree) throws IOException {
        byte[] piece = new byte[PIECE_LENGTH];
        for (int length = in.read(piece); length >= 0; length = in.read(piece)) {
            tree.update(piece, 0, length);
        }
    }
}
