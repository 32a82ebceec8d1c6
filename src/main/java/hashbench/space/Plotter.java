package hashbench.space;

import hashbench.digest.Hasher;
import hashbench.support.BadInputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;

/** Writes vaults: hashes every nonce into a spill, then sorts it partition by partition. Reusable. */
public final class Plotter implements AutoCloseable {
    private static final int NONCES_PER_JOB = 1 << 15;

    /** The heap that the rest of the program needs. */
    private static final long HEAP_RESERVE = 24 << 20;

    /**
     * What a plot took, phase by phase.
     *
     * @param checksum the sum of all buckets' checksums
     */
    public record Outcome(Duration hashing, Duration sorting, Duration syncing, long checksum) {
        public Duration total() {
            return hashing.plus(sorting).plus(syncing);
        }
    }

    private final Layout layout;
    private final List<Scatterer> scatterers = new ArrayList<>();
    private final List<PartitionWriter> writers = new ArrayList<>();
    private final WorkerPool pool;

    public Plotter(Layout layout, Supplier<Hasher> hashers) {
        this.layout = layout;
        // A large array must fit in the old generation, which is two thirds of the heap.
        long heap = layout.memory() * 3 / 2 + HEAP_RESERVE;
        if (heap > Runtime.getRuntime().maxMemory()) {
            throw new BadInputException("this plot needs a heap of " + Layout.mebibytes(heap)
                    + " MiB, and the JVM allows " + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MiB. Lower --memory or --threads, or start java with a larger -Xmx.");
        }
        for (int thread = 0; thread < layout.threads(); thread++) {
            long[] arena = new long[Math.toIntExact(2 * layout.arenaRecords())];
            ByteBuffer transfer = ByteBuffer.allocateDirect(Layout.TRANSFER_LENGTH);
            scatterers.add(new Scatterer(layout, new NonceHasher(layout.recipe(), hashers.get()), arena, transfer));
            writers.add(new PartitionWriter(layout, arena, transfer));
        }
        pool = new WorkerPool(layout.threads());
    }

    /**
     * Refuses a plot that could not finish. It clears what killed plots left, since that takes up the room.
     *
     * @throws BadInputException if the vault exists and may not be replaced, or the disk is too full
     */
    public static void prepare(Layout layout, Path vault, boolean replace) throws IOException {
        Path folder = folderOf(vault);
        if (Vault.isFolderOrDevice(vault)) {
            throw new BadInputException(vault + " is a folder or a device. Give the name of a file to write.");
        }
        Draft.clearLeftovers(folder);
        if (!replace && Files.exists(vault, LinkOption.NOFOLLOW_LINKS)) {
            throw new BadInputException(vault + " exists. Choose another name, or add --force to replace it.");
        }
        long free = folder.toFile().getUsableSpace();
        if (free < layout.diskBytes()) {
            throw new BadInputException("k=" + layout.recipe().k() + " needs " + Layout.mebibytes(layout.diskBytes())
                    + " MiB of disk while it is plotted, twice the vault's size, and " + folder + " has " + (free >> 20)
                    + " MiB free. Make room, or lower -k.");
        }
    }

    private static Path folderOf(Path vault) {
        return Objects.requireNonNullElse(vault.toAbsolutePath().getParent(), vault);
    }

    /** Whatever goes wrong, the file at {@code vault} is the old one or the whole new one. Call {@link #prepare} first. {@code progress} hears how far a phase is, from 0 to 1. */
    public Outcome plot(Path vault, boolean replace, ObjDoubleConsumer<String> progress) throws IOException {
        long start = System.nanoTime();
        try (Draft draft = new Draft(folderOf(vault))) {
            long hashed;
            long checksum;
            try (Spill spill = new Spill(folderOf(vault), layout)) {
                hash(spill, progress);
                hashed = System.nanoTime();
                checksum = sort(spill, draft.file(), progress);
            }
            long sorted = System.nanoTime();
            progress.accept("syncing", 1);
            Transfers.write(draft.file(), Header.of(layout.recipe()), 0);
            draft.publish(vault, replace);
            return new Outcome(
                    Duration.ofNanos(hashed - start),
                    Duration.ofNanos(sorted - hashed),
                    Duration.ofNanos(System.nanoTime() - sorted),
                    checksum);
        }
    }

    private void hash(Spill spill, ObjDoubleConsumer<String> progress) throws IOException {
        long records = layout.recipe().records();
        pool.run(
                (records + NONCES_PER_JOB - 1) / NONCES_PER_JOB,
                (member, job) -> scatterers
                        .get(member)
                        .scatter(job * NONCES_PER_JOB, Math.min(records, (job + 1) * NONCES_PER_JOB), spill),
                share -> progress.accept("hashing", share));
        pool.run(layout.threads(), (member, job) -> scatterers.get((int) job).flushAll(spill), share -> {});
    }

    private long sort(Spill spill, FileChannel file, ObjDoubleConsumer<String> progress) throws IOException {
        long[] firstRecords = new long[layout.partitions()];
        for (int partition = 1; partition < firstRecords.length; partition++) {
            firstRecords[partition] = firstRecords[partition - 1] + spill.count(partition - 1);
        }
        LongAdder checksum = new LongAdder();
        pool.run(
                layout.partitions(),
                (member, job) ->
                        checksum.add(writers.get(member).write(spill, (int) job, firstRecords[(int) job], file)),
                share -> {
                    progress.accept("sorting", share);
                    // Keeps the disk busy while the workers sort, so that little is left for the last sync.
                    file.force(false);
                });
        return checksum.sum();
    }

    @Override
    public void close() {
        pool.close();
    }
}
