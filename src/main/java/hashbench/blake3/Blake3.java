package hashbench.blake3;

import static hashbench.blake3.Compressor.VALUE_LENGTH;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.Nullable;

/**
 * BLAKE3 in its three modes. An instance is a hasher: it takes a message in any number of updates, and a digest starts the next one.
 * Only one thread may call it at a time. The static methods are for any thread.
 *
 * <p>It has had no security audit.
 */
public final class Blake3 {
    private final Tree tree;
    private @Nullable Team team;

    private Blake3(Tree tree) {
        this.tree = tree;
    }

    /** The 32-byte digest, on the caller's thread. */
    public static byte[] hash(byte[] message) {
        byte[] digest = new byte[VALUE_LENGTH];
        hasher().hash(message, 0, message.length, digest, 0);
        return digest;
    }

    /** The 32-byte digest of a file or a pipe. A large file is hashed on all cores. */
    public static byte[] hash(Path file) throws IOException {
        return hasher().threads(Runtime.getRuntime().availableProcessors())
                .update(file)
                .digest();
    }

    /** It uses SIMD once that is warm, where this JVM allows, and plain Java until then. */
    public static Blake3 hasher() {
        return new Blake3(new Tree(new WarmingCompressor(Mode.PLAIN)));
    }

    /**
     * For a message authentication code.
     *
     * @throws IllegalArgumentException unless the key has 32 bytes
     */
    public static Blake3 keyed(byte[] key) {
        return new Blake3(new Tree(new WarmingCompressor(Mode.keyed(key))));
    }

    /** Its message is key material, and its digest a key for this purpose. The context should be a constant, and unique in the world. */
    public static Blake3 deriveKey(String context) {
        return hasher().deriving(context);
    }

    /** For measuring: it never uses SIMD. */
    public static Blake3 scalar() {
        return new Blake3(new Tree(new ScalarCompressor(Mode.PLAIN)));
    }

    /** For measuring: it uses SIMD from the first call, however slow that is while cold. The JVM must have the Vector API. */
    public static Blake3 simd() {
        return new Blake3(new Tree(new VectorCompressor(Mode.PLAIN, Stage.FULL)));
    }

    /** Waits until hashers use SIMD, if they ever will. It takes about a second, and three at most. */
    public static void warmUp() {
        WarmUp.awaitEnd();
    }

    /** A new hasher of the same kind, in the keyed mode. */
    public Blake3 withKey(byte[] key) {
        return with(tree.another(Mode.keyed(key)));
    }

    Blake3 deriving(String context) {
        byte[] contextKey = with(tree.another(Mode.CONTEXT))
                .update(context.getBytes(StandardCharsets.UTF_8))
                .digest();
        return with(tree.another(Mode.deriving(contextKey)));
    }

    /** Another hasher with the same message under way. It may go to another thread. */
    public Blake3 copy() {
        return with(tree.copy());
    }

    private Blake3 with(Tree other) {
        return team == null ? new Blake3(other) : new Blake3(other).threads(team.threads, team.executor);
    }

    /** From now on, up to so many threads share each large update: the caller's, and those of the common pool. At first it is one. */
    public Blake3 threads(int count) {
        return threads(count, task -> ForkJoinPool.commonPool().execute(task));
    }

    /** The same with helpers from this executor. If it is busy or refuses, the caller's thread does their share. */
    public Blake3 threads(int count, Executor executor) {
        if (count < 1) {
            throw new IllegalArgumentException("hashing needs at least one thread, not " + count);
        }
        team = count == 1 ? null : new Team(tree, count, Objects.requireNonNull(executor));
        return this;
    }

    public Blake3 update(byte[] in) {
        return update(in, 0, in.length);
    }

    public Blake3 update(byte[] in, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, in.length);
        if (team != null && length >= Team.SHORTEST_INPUT) {
            team.add(Inputs.of(in, offset), length);
        } else {
            tree.update(in, offset, length);
        }
        return this;
    }

    /** Adds what remains in the buffer, and leaves its position at its limit. */
    public Blake3 update(ByteBuffer in) {
        if (in.hasArray()) {
            update(in.array(), in.arrayOffset() + in.position(), in.remaining());
        } else if (team != null && in.remaining() >= Team.SHORTEST_INPUT) {
            team.add(Inputs.of(in), in.remaining());
        } else {
            tree.update(in);
        }
        in.position(in.limit());
        return this;
    }

    /**
     * Adds all of a file or a pipe.
     *
     * @throws IOException also if the file becomes shorter meanwhile. The message so far is then forgotten
     */
    public Blake3 update(Path file) throws IOException {
        try {
            Inputs.addFile(file, tree, team == null ? new Team(tree, 1, Runnable::run) : team);
            return this;
        } catch (IOException e) {
            reset();
            throw e;
        }
    }

    /** The usual 32 bytes. */
    public byte[] digest() {
        return digest(VALUE_LENGTH);
    }

    /** So many bytes. A shorter output is the start of a longer one. */
    public byte[] digest(int length) {
        if (length < 0) {
            throw new IllegalArgumentException("a digest cannot have " + length + " bytes");
        }
        byte[] digest = new byte[length];
        tree.finish(digest, 0, length);
        return digest;
    }

    /** The same as {@link #digest()}, into the caller's array. */
    public void finish(byte[] out, int outOffset) {
        Objects.checkFromIndexSize(outOffset, VALUE_LENGTH, out.length);
        tree.finish(out, outOffset, VALUE_LENGTH);
    }

    /** The same as {@link #update(byte[], int, int)} and {@link #finish}, without copying the message's end. */
    public void hash(byte[] in, int offset, int length, byte[] out, int outOffset) {
        if (team != null && length >= Team.SHORTEST_INPUT) {
            update(in, offset, length).finish(out, outOffset);
        } else {
            Objects.checkFromIndexSize(offset, length, in.length);
            tree.hash(in, offset, length, out, outOffset);
        }
    }

    /** Hashes {@code count} messages that lie back to back, each on its own. No message may be under way. */
    public void hashBatch(byte[] in, int offset, int length, int count, byte[] out, int outOffset) {
        tree.hashBatch(in, offset, length, count, out, outOffset);
    }

    /** Forgets the message that is under way, and keeps the key. */
    public void reset() {
        tree.reset();
    }
}
