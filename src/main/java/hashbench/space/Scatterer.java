package hashbench.space;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;

/** One thread's part in the first phase: hashes nonces, and deals the records out to the partitions of the spill. */
final class Scatterer {
    private final NonceHasher hasher;
    private final int partitionBits;
    private final int blockRecords;
    private final int blockStride;
    private final long[] blocks;
    private final int[] filled;
    private final ByteBuffer transfer;
    private final LongBuffer transferLongs;

    Scatterer(Layout layout, NonceHasher hasher, long[] arena, ByteBuffer transfer) {
        this.hasher = hasher;
        this.partitionBits = layout.partitionBits();
        this.blockRecords = layout.blockRecords();
        this.blockStride = layout.blockStride();
        this.blocks = arena;
        this.filled = new int[layout.partitions()];
        this.transfer = transfer.duplicate().order(ByteOrder.nativeOrder());
        this.transferLongs = this.transfer.asLongBuffer();
    }

    void scatter(long firstNonce, long endNonce, Spill spill) throws IOException {
        for (long first = firstNonce; first < endNonce; first += NonceHasher.BATCH) {
            int count = (int) Math.min(NonceHasher.BATCH, endNonce - first);
            hash(first, count);
            deal(first, count, spill);
        }
    }

    private void hash(long first, int count) {
        for (int slot = 0; slot < count; slot++) {
            hasher.put(slot, first + slot);
        }
        hasher.hash(count);
    }

    private void deal(long first, int count, Spill spill) throws IOException {
        for (int slot = 0; slot < count; slot++) {
            long head = hasher.head(slot);
            int partition = (int) Records.leadingBits(head, partitionBits);
            int at = 2 * (partition * blockStride + filled[partition]++);
            blocks[at] = head;
            blocks[at + 1] = hasher.tail(slot, first + slot);
            if (filled[partition] == blockRecords) {
                flush(partition, spill);
            }
        }
    }

    void flushAll(Spill spill) throws IOException {
        for (int partition = 0; partition < filled.length; partition++) {
            flush(partition, spill);
        }
    }

    private void flush(int partition, Spill spill) throws IOException {
        transferLongs.put(0, blocks, 2 * partition * blockStride, 2 * filled[partition]);
        spill.append(partition, transfer.clear().limit(filled[partition] * Recipe.RECORD_LENGTH));
        filled[partition] = 0;
    }
}
