package hashbench.digest;

import hashbench.support.Keyword;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.PrimitiveIterator;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.LongStream;

/** The kinds of bytes to hash. A kind, a size and a seed give the same bytes on every JVM. */
public enum Payload implements Keyword {
    /** A block of transactions: valid JSON at every size but 0. */
    JSON,
    RANDOM,
    /** Records of 16 bytes: a counter, then the seed. */
    STRUCTURED,
    ZEROS,
    /** Every bit set. */
    ONES;

    public static final long DEFAULT_SEED = 42;

    private static final int PIECE_LENGTH = 8192;

    /** Writes exactly {@code size} bytes, in constant memory. */
    public void write(long size, long seed, Path file) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            switch (this) {
                case JSON -> new TransactionBlock(seed).write(size, out);
                case RANDOM -> writePieces(size, out, new Random(seed)::nextBytes);
                case STRUCTURED -> writePieces(size, out, records(seed));
                case ZEROS -> writePieces(size, out, piece -> Arrays.fill(piece, (byte) 0));
                case ONES -> writePieces(size, out, piece -> Arrays.fill(piece, (byte) 0xFF));
            }
        }
    }

    private static void writePieces(long size, OutputStream out, Consumer<byte[]> filler) throws IOException {
        byte[] piece = new byte[PIECE_LENGTH];
        for (long left = size; left > 0; left -= PIECE_LENGTH) {
            filler.accept(piece);
            out.write(piece, 0, (int) Math.min(left, PIECE_LENGTH));
        }
    }

    private static Consumer<byte[]> records(long seed) {
        PrimitiveIterator.OfLong counter = LongStream.range(0, Long.MAX_VALUE).iterator();
        return piece -> {
            for (ByteBuffer records = ByteBuffer.wrap(piece); records.hasRemaining(); ) {
                records.putLong(counter.nextLong()).putLong(seed);
            }
        };
    }
}
