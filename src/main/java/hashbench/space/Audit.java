package hashbench.space;

import hashbench.digest.Hasher;
import java.io.IOException;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Proves a vault complete. There are 2^k records; each is the hash of a nonce below 2^k; and their order is strict, so
 * no nonce is there twice. Then every nonce is there.
 */
public final class Audit {
    private final Recipe recipe;
    private final BucketReader reader;
    private final NonceHasher hasher;

    private Audit(Vault vault, Hasher hasher) {
        this.recipe = vault.recipe();
        this.reader = vault.newReader();
        this.hasher = new NonceHasher(recipe, hasher);
    }

    /**
     * Reads and hashes everything.
     *
     * @throws VaultException for the first flaw in the file
     */
    public static void of(Vault vault, int threads, Supplier<Hasher> hashers, DoubleConsumer progress)
            throws IOException {
        List<Audit> audits = Stream.generate(() -> new Audit(vault, hashers.get()))
                .limit(threads)
                .toList();
        long buckets = vault.recipe().buckets();
        int step = (int) Math.min(buckets, BucketReader.MAX_BUCKETS);
        try (WorkerPool pool = new WorkerPool(threads)) {
            pool.run(buckets / step, (member, job) -> audits.get(member).check(job * step, step), progress::accept);
        }
    }

    private void check(long firstBucket, int count) throws IOException {
        reader.load(firstBucket, count);
        for (int i = 0; i < count; i++) {
            checkBucket(firstBucket + i, reader.begin(i), reader.end(i));
        }
    }

    private void checkBucket(long bucket, int begin, int end) {
        for (int i = begin; i < end; i++) {
            hasher.put(i - begin, Records.nonce(reader.tail(i)));
        }
        hasher.hash(end - begin);
        for (int i = begin; i < end; i++) {
            long head = reader.head(i);
            long tail = reader.tail(i);
            long nonce = Records.nonce(tail);
            if (nonce >= recipe.records()) {
                throw reader.damagedAt(i, "has the nonce " + nonce + ", which is too large");
            }
            if (head != hasher.head(i - begin) || tail != hasher.tail(i - begin, nonce)) {
                throw reader.damagedAt(i, "does not hold the hash of its nonce");
            }
            if (recipe.bucketOf(head) != bucket
                    || (i > begin && !Records.isBefore(reader.head(i - 1), reader.tail(i - 1), head, tail))) {
                throw reader.damagedAt(i, "is repeated or out of order");
            }
        }
    }
}
