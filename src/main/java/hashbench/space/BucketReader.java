package hashbench.space;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** Loads a run of buckets in two reads, one of the index and one of the records, and checks them. For one thread. */
final class BucketReader {
    /** About a mebibyte of records. */
    static final int MAX_BUCKETS = 256;

    private final Path path;
    private final FileChannel file;
    private final Recipe recipe;
    private final BucketChecksum checksum = new BucketChecksum();
    private final ByteBuffer entries = ByteBuffer.allocateDirect((MAX_BUCKETS + 1) * Recipe.ENTRY_LENGTH);
    private ByteBuffer records = ByteBuffer.allocateDirect(0);

    private long reads;

    BucketReader(Path path, FileChannel file, Recipe recipe) {
        this.path = path;
        this.file = file;
        this.recipe = recipe;
    }

    void load(long first, int count) throws IOException {

        // One entry more, to see that the next bucket starts where these end.
        boolean last = first + count == recipe.buckets();
        read(entries.clear().limit((last ? count : count + 1) * Recipe.ENTRY_LENGTH), recipe.entryOffset(first));
        for (int i = 0; i < count; i++) {
            long next = last && i == count - 1 ? recipe.records() : start(i + 1);
            if (start(i) < 0
                    || (first + i == 0 && start(i) != 0)
                    || size(i) < 0
                    || size(i) > Recipe.MAX_BUCKET_RECORDS
                    || start(i) + size(i) != next
                    || next < 0
                    || next > recipe.records()) {
                throw new VaultException(
                        path,
                        "the index is wrong at bucket " + (first + i) + ", near byte " + recipe.entryOffset(first + i));
            }
        }
        int length = end(count - 1) * Recipe.RECORD_LENGTH;
        if (records.capacity() < length) {
            records = ByteBuffer.allocateDirect(count * Recipe.MAX_BUCKET_RECORDS * Recipe.RECORD_LENGTH);
        }
        read(records.clear().limit(length), Recipe.recordOffset(start(0)));
        for (int i = 0; i < count; i++) {
            int actual =
                    checksum.of(first + i, records, begin(i) * Recipe.RECORD_LENGTH, end(i) * Recipe.RECORD_LENGTH);
            if (actual != entries.getInt(i * Recipe.ENTRY_LENGTH + Long.BYTES + Integer.BYTES)) {
                throw new VaultException(
                        path,
                        "bucket " + (first + i) + " (records " + start(i) + " to " + (start(i) + size(i) - 1)
                                + ", from byte " + Recipe.recordOffset(start(i)) + ") fails its checksum");
            }
        }
    }

    private void read(ByteBuffer buffer, long position) throws IOException {
        reads++;
        Transfers.read(file, buffer, position);
    }

    long reads() {
        return reads;
    }

    private long start(int bucket) {
        return entries.getLong(bucket * Recipe.ENTRY_LENGTH);
    }

    private int size(int bucket) {
        return entries.getInt(bucket * Recipe.ENTRY_LENGTH + Long.BYTES);
    }

    /** Where a loaded bucket begins among the loaded records. Both count from 0. */
    int begin(int bucket) {
        return (int) (start(bucket) - start(0));
    }

    int end(int bucket) {
        return begin(bucket) + size(bucket);
    }

    long head(int record) {
        return records.getLong(record * Recipe.RECORD_LENGTH);
    }

    long tail(int record) {
        return Records.flipNonce(records.getLong(record * Recipe.RECORD_LENGTH + Long.BYTES));
    }

    VaultException damagedAt(int record, String flaw) {
        long number = start(0) + record;
        return new VaultException(path, "record " + number + ", at byte " + Recipe.recordOffset(number) + ", " + flaw);
    }
}
