package hashbench.space;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * Holds the unsorted records on disk, each partition in a region of its own. Threads may share it.
 *
 * <p>The regions lie in several files. Writers to one file would queue for its lock, and a file that has been read can
 * be deleted, so that the vault takes over its room on the disk and in the page cache.
 */
final class Spill implements AutoCloseable {
    private static final int MAX_FILES = 32;

    private final List<FileChannel> files = new ArrayList<>();
    private final int partitionsPerFile;
    private final long capacity;
    private final AtomicLongArray counts;
    private final AtomicIntegerArray released = new AtomicIntegerArray(MAX_FILES);

    Spill(Path folder, Layout layout) throws IOException {
        partitionsPerFile = Math.max(1, layout.partitions() / MAX_FILES);
        capacity = layout.partitionCapacity();
        counts = new AtomicLongArray(layout.partitions());
        try {
            while (files.size() * partitionsPerFile < layout.partitions()) {
                files.add(FileChannel.open(
                        Draft.newName(folder),
                        StandardOpenOption.CREATE_NEW,
                        StandardOpenOption.SPARSE,
                        StandardOpenOption.READ,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.DELETE_ON_CLOSE));
            }
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    void append(int partition, ByteBuffer records) throws IOException {
        int count = records.remaining() / Recipe.RECORD_LENGTH;
        long first = counts.getAndAdd(partition, count);
        if (first + count > capacity) {
            throw new IllegalStateException("the hash is so uneven that a partition overflowed");
        }
        Transfers.write(files.get(partition / partitionsPerFile), records, offset(partition, first));
    }

    long count(int partition) {
        return counts.get(partition);
    }

    void read(int partition, long first, ByteBuffer records) throws IOException {
        Transfers.read(files.get(partition / partitionsPerFile), records, offset(partition, first));
    }

    /** Says that the partition will not be read again. */
    void release(int partition) throws IOException {
        if (released.incrementAndGet(partition / partitionsPerFile) == partitionsPerFile) {
            files.get(partition / partitionsPerFile).close();
        }
    }

    private long offset(int partition, long record) {
        return (partition % partitionsPerFile * capacity + record) * Recipe.RECORD_LENGTH;
    }

    @Override
    public void close() throws IOException {
        for (FileChannel file : files) {
            file.close();
        }
    }
}
