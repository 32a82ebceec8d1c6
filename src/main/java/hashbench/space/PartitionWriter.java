package hashbench.space;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.util.Arrays;

/** One thread's part in the second phase: loads a partition into its buckets, and writes them sorted and indexed. */
final class PartitionWriter {
    private static final int BUCKET_LONGS = 2 * Recipe.MAX_BUCKET_RECORDS;

    private final Recipe recipe;
    private final long[] buckets;
    private final int[] filled;
    private final BucketSorter sorter;
    private final BucketChecksum checksum = new BucketChecksum();
    private final ByteBuffer loaded;
    private final ByteBuffer records;
    private final LongBuffer recordLongs;
    private final ByteBuffer entries;

    PartitionWriter(Layout layout, long[] arena, ByteBuffer transfer) {
        this.recipe = layout.recipe();
        this.buckets = arena;
        this.filled = new int[(int) layout.bucketsPerPartition()];
        this.sorter = new BucketSorter(recipe);
        // Views of one buffer: a partition is loaded whole before any of it is written.
        this.loaded = transfer.duplicate().order(ByteOrder.nativeOrder());
        this.records = transfer.duplicate();
        this.recordLongs = transfer.duplicate().order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();
        this.entries = ByteBuffer.allocateDirect(filled.length * Recipe.ENTRY_LENGTH);
    }

    /** Returns the sum of its buckets' checksums. */
    long write(Spill spill, int partition, long firstRecord, FileChannel vault) throws IOException {
        Arrays.fill(filled, 0);
        int most = loaded.capacity() / Recipe.RECORD_LENGTH;
        for (long first = 0; first < spill.count(partition); first += most) {
            int count = (int) Math.min(most, spill.count(partition) - first);
            spill.read(partition, first, loaded.clear().limit(count * Recipe.RECORD_LENGTH));
            deal(count);
        }
        spill.release(partition);
        return writeBuckets((long) partition * filled.length, firstRecord, vault);
    }

    private void deal(int count) {
        int bucketBits = recipe.bucketBits();
        for (int i = 0; i < count; i++) {
            long head = loaded.getLong(i * Recipe.RECORD_LENGTH);
            int bucket = (int) Records.leadingBits(head, bucketBits) & (filled.length - 1);
            if (filled[bucket] == Recipe.MAX_BUCKET_RECORDS) {
                throw new IllegalStateException("the hash is so uneven that a bucket overflowed");
            }
            int at = bucket * BUCKET_LONGS + 2 * filled[bucket]++;
            buckets[at] = head;
            buckets[at + 1] = loaded.getLong(i * Recipe.RECORD_LENGTH + Long.BYTES);
        }
    }

    private long writeBuckets(long firstBucket, long firstRecord, FileChannel vault) throws IOException {
        long next = firstRecord;
        long sum = 0;
        records.clear();
        entries.clear();
        for (int bucket = 0; bucket < filled.length; bucket++) {
            if (records.remaining() < filled[bucket] * Recipe.RECORD_LENGTH) {
                // Stopping at a round offset lets Linux cache the file in large pieces.
                flush(next, (int) (Recipe.recordOffset(next) % (records.capacity() / 2)), vault);
            }
            int start = records.position();
            encode(sorter.sort(buckets, bucket * BUCKET_LONGS, filled[bucket]), filled[bucket]);
            int crc = checksum.of(firstBucket + bucket, records, start, records.position());
            entries.putLong(next).putInt(filled[bucket]).putInt(crc);
            next += filled[bucket];
            sum += crc;
        }
        flush(next, 0, vault);
        Transfers.write(vault, entries.flip(), recipe.entryOffset(firstBucket));
        return sum;
    }

    /** Turns the array into the file's bytes, so that one copy moves them all. A buffer checks every single put. */
    private void encode(long[] sorted, int count) {
        for (int at = 0; at < 2 * count; at += 2) {
            sorted[at] = Long.reverseBytes(sorted[at]);
            sorted[at + 1] = Long.reverseBytes(Records.flipNonce(sorted[at + 1]));
        }
        recordLongs.put(records.position() / Long.BYTES, sorted, 0, 2 * count);
        records.position(records.position() + count * Recipe.RECORD_LENGTH);
    }

    /** Writes what has been encoded, apart from the last {@code kept} bytes, which stay for the next time. */
    private void flush(long endRecord, int kept, FileChannel vault) throws IOException {
        int length = records.position();
        Transfers.write(vault, records.flip().limit(length - kept), Recipe.recordOffset(endRecord) - length);
        records.limit(length).compact();
    }
}
