package hashbench.blake3;

import static hashbench.blake3.Compressor.BLOCK_LENGTH;
import static hashbench.blake3.Compressor.CHUNK;
import static hashbench.blake3.Compressor.CHUNK_LENGTH;
import static hashbench.blake3.Compressor.PARENT;
import static hashbench.blake3.Compressor.ROOT;
import static hashbench.blake3.Compressor.VALUE_LENGTH;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;

/**
 * BLAKE3's tree over one message at a time, on one thread. Its arrays come with the first message that needs them.
 *
 * <p>The tree is built level by level, not chunk by chunk, so that there are always many nodes of one kind to fill the
 * vector lanes, whatever the message's length and however it is split.
 */
final class Tree {
    /** Small updates wait here until they fill the widest vector. */
    private static final int BUFFER_LENGTH = 16 * CHUNK_LENGTH;

    /** A power of two: enough that few parents leave lanes idle, few enough that the values stay in the L1 cache. */
    private static final int SUBTREE_CHUNKS = 256;

    static final int SUBTREE_LENGTH = SUBTREE_CHUNKS * CHUNK_LENGTH;

    /** A message has at most 2^54 chunks. */
    private static final int MAX_DEPTH = 54;

    private static final byte[] NOTHING = {};

    private final Compressor compressor;

    private byte[] buffer = NOTHING;
    private int buffered;

    /** The chaining values of the unfinished subtree's current level. */
    private byte[] level = NOTHING;

    private int width;

    /** The chaining values of finished subtrees that wait for their right sibling, largest first. */
    private byte[] stack = NOTHING;

    private int depth;

    private long chunks;

    Tree(Compressor compressor) {
        this.compressor = compressor;
    }

    void update(byte[] in, int offset, int length) {
        int done = 0;
        if (buffered > 0) {
            done = Math.min(length, BUFFER_LENGTH - buffered);
            System.arraycopy(in, offset, bufferFor(buffered + done), buffered, done);
            buffered += done;
            if (buffered < BUFFER_LENGTH) {
                return;
            }
            addChunks(buffer, 0, CHUNK_LENGTH, BUFFER_LENGTH / CHUNK_LENGTH);
        }
        buffered = (length - done) % BUFFER_LENGTH;
        addChunks(in, offset + done, CHUNK_LENGTH, (length - done - buffered) / CHUNK_LENGTH);
        System.arraycopy(in, offset + length - buffered, bufferFor(buffered), 0, buffered);
    }

    /** A hasher that is made for one token should not have to clear 16 KiB. */
    private byte[] bufferFor(int length) {
        if (buffer.length < length) {
            buffer = Arrays.copyOf(buffer, length <= CHUNK_LENGTH ? CHUNK_LENGTH : BUFFER_LENGTH);
        }
        return buffer;
    }

    /** Adds what remains in the buffer, and leaves its position at its limit. The bytes are copied in pieces. */
    void update(ByteBuffer in) {
        while (in.hasRemaining()) {
            int length = Math.min(in.remaining(), BUFFER_LENGTH - buffered);
            in.get(bufferFor(buffered + length), buffered, length);
            buffered = (buffered + length) % BUFFER_LENGTH;
            if (buffered == 0) {
                addChunks(buffer, 0, CHUNK_LENGTH, BUFFER_LENGTH / CHUNK_LENGTH);
            }
        }
    }

    /** Forgets the message that is under way. */
    void reset() {
        buffered = 0;
        width = 0;
        depth = 0;
        chunks = 0;
    }

    /** A new one with the same kind of compressor. */
    Tree another(Mode mode) {
        return new Tree(compressor.another(mode));
    }

    Mode mode() {
        return compressor.mode();
    }

    boolean awaitsWarmUp() {
        return compressor instanceof WarmingCompressor && WarmUp.stage() == Stage.SCALAR;
    }

    /** Another with the same message under way. */
    Tree copy() {
        Tree copy = another(mode());
        copy.buffer = buffer.clone();
        copy.level = level.clone();
        copy.stack = stack.clone();
        copy.buffered = buffered;
        copy.width = width;
        copy.depth = depth;
        copy.chunks = chunks;
        return copy;
    }

    /** Writes so many bytes of the output, and starts a new message. */
    void finish(byte[] out, int outOffset, int outLength) {
        int length = buffered;
        buffered = 0;
        finishWith(buffer, 0, length, out, outOffset, outLength);
    }

    /** The same as {@link #update} and {@link #finish}, without copying the message's end. */
    void hash(byte[] in, int offset, int length, byte[] out, int outOffset) {
        if (buffered > 0) {
            update(in, offset, length);
            finish(out, outOffset, VALUE_LENGTH);
        } else {
            finishWith(in, offset, length, out, outOffset, VALUE_LENGTH);
        }
    }

    /** How many bytes are missing until a subtree can begin. */
    int bytesToNextSubtree() {
        return Math.floorMod(-(chunks * CHUNK_LENGTH + buffered), SUBTREE_LENGTH);
    }

    /**
     * Leaves a gap for whole subtrees that other threads will hash, and returns the number of the first. At least a byte, and at most a
     * subtree, must be added before {@link #fillGap}.
     */
    long leaveGap(int subtrees) {
        makeRoom();
        if (width > 0) {
            closeSubtree();
        }
        long first = chunks / SUBTREE_CHUNKS;
        chunks += (long) subtrees * SUBTREE_CHUNKS;
        return first;
    }

    /** With the chaining values of those subtrees. */
    void fillGap(byte[] values, long first, int subtrees) {
        for (int done = 0; done < subtrees; done++) {
            System.arraycopy(values, done * VALUE_LENGTH, stack, depth++ * VALUE_LENGTH, VALUE_LENGTH);
            carry(first + done + 1);
        }
    }

    /** For a tree that does nothing else: writes the chaining value of one whole subtree of another tree's message. */
    void hashSubtree(byte[] in, int offset, long number, byte[] out, int outOffset) {
        reset();
        chunks = number * SUBTREE_CHUNKS;
        addChunks(in, offset, CHUNK_LENGTH, SUBTREE_CHUNKS);
        pushLevel(1);
        System.arraycopy(stack, 0, out, outOffset, VALUE_LENGTH);
    }

    /** Hashes {@code count} messages that lie back to back, each on its own. No message may be under way. */
    void hashBatch(byte[] in, int offset, int length, int count, byte[] out, int outOffset) {
        Objects.checkFromIndexSize(offset, (long) length * count, in.length);
        if (length <= CHUNK_LENGTH) {
            compressor.compress(in, offset, length, count, ROOT, 0, out, outOffset);
        } else {
            for (int message = 0; message < count; message++) {
                hash(in, offset + message * length, length, out, outOffset + message * VALUE_LENGTH);
            }
        }
    }

    private void finishWith(byte[] in, int offset, int length, byte[] out, int outOffset, int outLength) {
        if (chunks == 0 && length <= CHUNK_LENGTH) {
            root(in, offset, length, ROOT, out, outOffset, outLength);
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
        root(stack, 0, BLOCK_LENGTH, PARENT | ROOT, out, outOffset, outLength);
    }

    private void root(byte[] in, int offset, int length, int kind, byte[] out, int outOffset, int outLength) {
        if (outLength == VALUE_LENGTH) {
            compressor.compress(in, offset, length, 1, kind, 0, out, outOffset);
        } else {
            new ScalarCompressor(mode()).extend(in, offset, length, kind, out, outOffset, outLength);
        }
    }

    private void makeRoom() {
        if (level.length == 0) {
            level = new byte[SUBTREE_CHUNKS * VALUE_LENGTH];
            stack = new byte[MAX_DEPTH * VALUE_LENGTH];
        }
    }

    private void addChunks(byte[] in, int offset, int length, int count) {
        int done = 0;
        while (done < count) {
            makeRoom();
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
        carry(chunks / SUBTREE_CHUNKS);
    }

    /** As in binary counting, each trailing zero of the count is a pair of equal subtrees to merge. */
    private void carry(long count) {
        for (long subtrees = count; subtrees % 2 == 0; subtrees /= 2) {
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
