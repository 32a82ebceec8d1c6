package hashbench.digest;

import hashbench.support.Keyword;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/** The ways of using a hash that we time. */
public enum Workload implements Keyword {
    /** Hashes a message that is in memory. */
    MESSAGE,
    /** Opens a file, reads it in 4 KiB pieces, and hashes it. */
    FILE,
    /** Hashes many independent messages in one call. */
    BATCH,
    /** Hashes an 80-byte header and then its digest, over a moving nonce. The pair counts as one hash. */
    MINING,
    /** Plots a whole vault. Each record counts as one hash. */
    PLOT,
    /** Hashes a nonce, and finds its record in a vault. */
    LOOKUP,
    /** Hashes a message that is in a direct buffer, outside the heap, as a server's network data is. */
    BUFFER,
    /** Hashes other random bytes in each operation, so that remembering an answer does not pay. */
    CHANGING,
    /** Signs a message that is in memory, with a key that was set beforehand. */
    MAC,
    /** Hashes messages of many lengths, up to the size. */
    MIXED;

    public static final int HEADER_LENGTH = MiningTask.HEADER_LENGTH;

    private static final int FILE_PIECE_LENGTH = 4096;

    /** Long enough for any library's full speed, and short enough to stay in the L1 cache. */
    private static final int BUFFER_PIECE_LENGTH = 16 << 10;

    /** Whether its task comes from the package {@code space}, and not from {@link #task}. */
    public boolean usesVault() {
        return this == PLOT || this == LOOKUP;
    }

    /** What its task needs of a provider. */
    public Hasher open(DigestProvider provider, Algorithm algorithm) {
        return this == MAC ? provider.openMac(algorithm, macKey()) : provider.open(algorithm);
    }

    /** The same from the library that checks this provider. */
    public Hasher witness(Algorithm algorithm, DigestProvider suspect) {
        return this == MAC ? Providers.macWitness(algorithm, suspect, macKey()) : Providers.witness(algorithm, suspect);
    }

    /** The bytes 0 to 31. */
    private static byte[] macKey() {
        byte[] key = new byte[32];
        for (int at = 0; at < key.length; at++) {
            key[at] = (byte) at;
        }
        return key;
    }

    /** Whether each operation hashes something new, outside a vault. */
    public boolean changes() {
        return this == MINING || this == CHANGING;
    }

    /**
     * Prepares everything that is not to be timed.
     *
     * @param batch how many messages one operation of {@link #BATCH} hashes
     */
    public Task task(Hasher hasher, Message message, int batch) throws IOException {
        return switch (this) {
            case MESSAGE, MAC -> messageTask(hasher, message.bytes());
            case MIXED -> new MixedTask(hasher, message.bytes());
            case BUFFER -> bufferTask(hasher, message.buffer());
            case FILE -> fileTask(hasher, message.file());
            case BATCH -> batchTask(hasher, message.bytes(), batch);
            case MINING -> new MiningTask(hasher, message.bytes());
            case CHANGING -> new ChangingTask(hasher, message.bytes());
            case PLOT, LOOKUP -> throw new IllegalArgumentException(id() + " needs a vault, not a message");
        };
    }

    /** What the last of that many operations must return. */
    public byte[] expected(Hasher witness, Message message, int batch, long operations) throws IOException {
        // A message has the same digest as its file, and the file needs no memory.
        Task task = (this == MESSAGE || this == BUFFER || this == MAC ? FILE : this).task(witness, message, batch);
        task.skip(operations - 1);
        return task.run();
    }

    private static Task messageTask(Hasher hasher, byte[] message) {
        byte[] digest = new byte[hasher.digestLength()];
        return () -> {
            hasher.hash(message, 0, message.length, digest, 0);
            return digest;
        };
    }

    private static Task bufferTask(Hasher hasher, ByteBuffer message) {
        byte[] piece = new byte[BUFFER_PIECE_LENGTH];
        byte[] digest = new byte[hasher.digestLength()];
        return () -> {
            hasher.hashBuffer(message.rewind(), piece, digest, 0);
            return digest;
        };
    }

    private static Task fileTask(Hasher hasher, Path file) {
        byte[] piece = new byte[FILE_PIECE_LENGTH];
        byte[] digest = new byte[hasher.digestLength()];
        return () -> {
            try (InputStream in = new FileInputStream(file.toFile())) {
                Streams.feed(hasher, in, piece);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            hasher.finish(digest, 0);
            return digest;
        };
    }

    private static Task batchTask(Hasher hasher, byte[] message, int count) {
        int length = message.length;
        byte[] messages = new byte[Math.multiplyExact(length, count)];
        for (int index = 0; index < count; index++) {
            System.arraycopy(message, 0, messages, index * length, length);
            // Each copy has its index mixed in, so that mixed-up lanes give wrong digests.
            for (int at = 0; at < Math.min(length, Integer.BYTES); at++) {
                messages[index * length + at] ^= (byte) (index >>> (Byte.SIZE * at));
            }
        }
        byte[] digests = new byte[count * hasher.digestLength()];
        return () -> {
            hasher.hashBatch(messages, 0, length, count, digests, 0);
            return digests;
        };
    }
}
