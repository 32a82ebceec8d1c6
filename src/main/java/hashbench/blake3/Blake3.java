package hashbench.blake3;

import static hashbench.blake3.Compressor.BLOCK_LENGTH;
import static hashbench.blake3.Compressor.CHUNK;
import static hashbench.blake3.Compressor.CHUNK_LENGTH;
import static hashbench.blake3.Compressor.PARENT;
import static hashbench.blake3.Compressor.ROOT;
import static hashbench.blake3.Compressor.VALUE_LENGTH;

import java.nio.ByteBuffer;
import java.util.Objects;

/**
 * Unkeyed BLAKE3 with a 32-byte digest. Reusable, for one thread, and allocates nothing after construction.
 *
 * <p>The tree is built level by level, not chunk by chunk, so that there are always many nodes of one kind to fill the
 * vector lanes, whatever the message's length and however it is split.
 */
public final class Blake3 {
    /** Small updates wait here until they fill the widest vector. */
    private static final int BUFFER_LENGTH = 16 * CHUNK_LENGTH;

    /** A power of two: enough that few parents leave lanes idle, few enough that the values stay in the L1 cache. */
    private static final int SUBTREE_CHUNKS = 256;

    /** A message has at most 2^54 chunks. */
    private static final int MAX_DEPTH = 54;

    private final Compressor compressor;

    private final byte[] buffer = new byte[BUFFER_LENGTH];
    private int buffered;

    /** The chaining values of the unfinished subtree's current level. */
    private final byte[] level = new byte[SUBTREE_CHUNKS * VALUE_LENGTH];

    private int width;

    /** The chaining values of finished subtrees that wait for their right sibling, largest first. */
    private final byte[] stack = new byte[MAX_DEPTH * VALUE_LENGTH];

    private int depth;

    private long chunks;

    Blake3(Compressor compressor) {
        this.compressor = compressor;
    }

    /** Never uses SIMD. */
    public static Blake3 scalar() {
        return new Blake3(new ScalarCompressor());
    }

    /** Uses SIMD from the first call, however slow that is while cold. Needs a JVM without {@link Simd#obstacle}. */
    public static Blake3 simd() {
        return new Blake3(new VectorCompressor());
    }

    /** Uses SIMD once it is warm, where this JVM allows, and scalar code until then. */
    public static Blake3 adaptive() {
        return new Blake3(new WarmingCompressor());
    }

    /** Waits until {@link #adaptive} hashers use SIMD on messages of this length, if they ever will. It takes about a second. */
    public static void warmUp(int length) {
        WarmUp.now(length);
    }

    public void update(byte[] in, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, in.length);
        int done = 0;
        if (buffered > 0) {
            done = Math.min(length, BUFFER_LENGTH - buffered);
            System.arraycopy(in, offset, buffer, buffered, done);
            buffered += done;
            if (buffered < BUFFER_LENGTH) {
                return;
            }
            addChunks(buffer, 0, CHUNK_LENGTH, BUFFER_LENGTH / CHUNK_LENGTH);
        }
        buffered = (length - done) % BUFFER_LENGTH;
        addChunks(in, offset + done, CHUNK_LENGTH, (length - done - buffered) / CHUNK_LENGTH);
        System.arraycopy(in, offset + length - buffered, buffer, 0, buffered);
    }

    /** Adds what remains in the buffer, and leaves its position at its limit. Bytes outside the heap are copied in pieces. */
    public void update(ByteBuffer in) {
        if (in.hasArray()) {
            update(in.array(), in.arrayOffset() + in.position(), in.remaining());
            in.position(in.limit());
        }
        while (in.hasRemaining()) {
            int length = Math.min(in.remaining(), BUFFER_LENGTH - buffered);
            in.get(buffer, buffered, length);
            buffered = (buffered + length) % BUFFER_LENGTH;
            if (buffered == 0) {
                addChunks(buffer, 0, CHUNK_LENGTH, BUFFER_LENGTH / CHUNK_LENGTH);
            }
        }
    }

    /** Forgets the message that is under way. */
    public void reset() {
        buffered = 0;
        width = 0;
        depth = 0;
        chunks = 0;
    }

    /** Another hasher with the same message under way. It may go to another thread. */
    public Blake3 copy() {
        Blake3 copy = new Blake3(compressor.another());
        System.arraycopy(buffer, 0, copy.buffer, 0, buffered);
        System.arraycopy(level, 0, copy.level, 0, width * VALUE_LENGTH);
        System.arraycopy(stack, 0, copy.stack, 0, depth * VALUE_LENGTH);
        copy.buffered = buffered;
        copy.width = width;
        copy.depth = depth;
        copy.chunks = chunks;
        return copy;
    }

    /** Writes the digest of all updates so far, and starts a new message. */
    public void finish(byte[] out, int outOffset) {
        int length = buffered;
        buffered = 0;
        finishWith(buffer, 0, length, out, outOffset);
    }

    /** The same as {@link #update} and {@link #finish}, without copying the message's end. */
    public void hash(byte[] in, int offset, int length, byte[] out, int outOffset) {
        if (buffered > 0) {
            update(in, offset, length);
            finish(out, outOffset);
        } else {
            Objects.checkFromIndexSize(offset, length, in.length);
            finishWith(in, offset, length, out, outOffset);
        }
    }

    /** Hashes {@code count} messages that lie back to back, each on its own. No message may be under way. */
    public void hashBatch(byte[] in, int offset, int length, int count, byte[] out, int outOffset) {
        Objects.checkFromIndexSize(offset, (long) length * count, in.length);
        if (length <= CHUNK_LENGTH) {
            compressor.compress(in, offset, length, count, ROOT, 0, out, outOffset);
        } else {
            for (int message = 0; message < count; message++) {
                hash(in, offset + message * length, length, out, outOffset + message * VALUE_LENGTH);
            }
        }
    }

    private void finishWith(byte[] in, int offset, int length, byte[] out, int outOffset) {
        if (chunks == 0 && length <= CHUNK_LENGTH) {
            compressor.compress(in, offset, length, 1, ROOT, 0, out, outOffset);
            return;
        }
        int rest = length % CHUNK_LENGTH;
        addChunks(in, offset, CHUNK_LENGTH, length / CHUNK_LENGTH);
        addChunks(in, offset + length - rest, rest, rest > 0 ? 1 : 0);

        // Leave exactly the root's two children on the stack.
        pushLevel(depth == 0 ? 2 : 1);
        while (depth > 2) {
            mergeTop();
        }
        reset();
        compressor.compress(stack, 0, BLOCK_LENGTH, 1, PARENT | ROOT, 0, out, outOffset);
    }

    private void addChunks(byte[] in, int offset, int length, int count) {
        int done = 0;
        while (done < count) {
            // A full subtree is closed only now that more input follows. Otherwise its top would be the root.
            if (width == SUBTREE_CHUNKS) {
                closeSubtree();
            }
            int now = Math.min(count - done, SUBTREE_CHUNKS - width);
            compressor.compress(in, offset + done * length, length, now, CHUNK, chunks, level, width * VALUE_LENGTH);
            width += now;
            chunks += now;
            done += now;
        }
    }

    private void closeSubtree() {
        pushLevel(1);
        // As in binary counting, each trailing zero of the count is a pair of equal subtrees to carry.
        for (long subtrees = chunks / SUBTREE_CHUNKS; subtrees % 2 == 0; subtrees /= 2) {
            mergeTop();
        }
    }

    /** Climbs until the level has at most {@code nodes} nodes, and moves those to the stack. */
    private void pushLevel(int nodes) {
        while (width > nodes) {
            int parents = width / 2;
            compressor.compress(level, 0, BLOCK_LENGTH, parents, PARENT, 0, level, 0);
            if (width % 2 == 1) {
                // The odd one out moves up unchanged.
                System.arraycopy(level, (width - 1) * VALUE_LENGTH, level, parents * VALUE_LENGTH, VALUE_LENGTH);
            }
            width -= parents;
        }
        System.arraycopy(level, 0, stack, depth * VALUE_LENGTH, width * VALUE_LENGTH);
        depth += width;
        width = 0;
    }

    private void mergeTop() {
        int left = (depth - 2) * VALUE_LENGTH;
        compressor.compress(stack, left, BLOCK_LENGTH, 1, PARENT, 0, stack, left);
        depth--;
    }
}
