package hashbench.space;

import hashbench.support.BadInputException;
import hashbench.support.Words;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How a plot is cut up to fit in memory. A partition is a run of buckets that one thread sorts at once. While hashing,
 * each thread gathers a block of records for every partition. Few partitions need memory for sorting and many need it
 * for blocks, so the need grows with the square root of the vault's size.
 */
public record Layout(Recipe recipe, int threads, int partitionBits, int blockRecords) {
    public static final long DEFAULT_MEMORY = 128L << 20;

    /** Each thread's buffer for reading and writing. */
    static final int TRANSFER_LENGTH = 256 << 10;

    /** Smaller blocks make too many writes, and larger ones gain little. */
    private static final List<Integer> BLOCK_RECORDS = List.of(8192, 4096, 2048, 1024, 512, 256);

    private static final long SMALL_BUFFERS = 128 << 10;
    private static final long MAX_PER_THREAD = 4L << 30;

    /**
     * The layout with the largest blocks that fits.
     *
     * @throws BadInputException if none does
     */
    public static Layout of(Recipe recipe, int threads, long memory) {
        List<Layout> leanest = BLOCK_RECORDS.stream()
                .map(block -> IntStream.rangeClosed(0, Math.min(recipe.bucketBits(), 24))
                        .mapToObj(bits -> new Layout(recipe, threads, bits, block))
                        .min(Comparator.comparingLong(Layout::memory))
                        .orElseThrow())
                .toList();
        long least = leanest.get(leanest.size() - 1).memory();
        return leanest.stream()
                .filter(layout -> layout.memory() <= Math.min(memory, threads * MAX_PER_THREAD))
                .findFirst()
                .orElseThrow(() -> new BadInputException("k=" + recipe.k() + " on " + Words.count(threads, "thread")
                        + " needs at least " + mebibytes(least)
                        + " MiB of memory, and " + (memory >> 20)
                        + " MiB is allowed. Raise --memory, or lower --threads or -k."));
    }

    static long mebibytes(long bytes) {
        return (bytes + (1 << 20) - 1) >> 20;
    }

    /** For all threads' buffers. The JVM itself comes on top. */
    public long memory() {
        long tables = (long) partitions() * Integer.BYTES
                + (long) bucketsPerPartition() * (Integer.BYTES + Recipe.ENTRY_LENGTH);
        return threads * (arenaRecords() * Recipe.RECORD_LENGTH + tables + TRANSFER_LENGTH + SMALL_BUFFERS);
    }

    int partitions() {
        return 1 << partitionBits;
    }

    long bucketsPerPartition() {
        return recipe.buckets() >> partitionBits;
    }

    /** A thread's one large array holds its blocks first, and later a partition's buckets. */
    long arenaRecords() {
        return Math.max((long) partitions() * blockStride(), bucketsPerPartition() * Recipe.MAX_BUCKET_RECORDS);
    }

    /** A cache line more than a block. A power of two apart, all blocks' ends would fight for the same cache sets. */
    int blockStride() {
        return blockRecords + 4;
    }

    /**
     * The room for a partition in the spill: its mean and twelve standard deviations, in whole blocks. Linux can then
     * cache each block in one piece, which takes far less time than page by page.
     */
    long partitionCapacity() {
        long mean = recipe.records() >> partitionBits;
        return (mean + 12 * (long) Math.sqrt((double) mean) + 255 + blockRecords) / blockRecords * blockRecords;
    }

    /** The vault and the whole spill. Less is needed where the file system frees the spill's files promptly. */
    long diskBytes() {
        return recipe.fileLength() + partitions() * partitionCapacity() * Recipe.RECORD_LENGTH;
    }
}
