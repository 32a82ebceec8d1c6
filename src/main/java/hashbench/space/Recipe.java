package hashbench.space;

import hashbench.digest.Algorithm;
import hashbench.support.BadInputException;

/**
 * All that decides a vault's bytes, and where they lie: the header, 2^k records, then an index entry for each bucket.
 * A bucket is the records whose hashes share their leading {@link #bucketBits}. See docs/vaults.md.
 *
 * @param plotId in lower-case hex; may be empty
 */
public record Recipe(int k, Algorithm algorithm, String plotId) {
    public static final int MAX_K = 40;
    public static final int RECORD_LENGTH = 16;

    static final int MAX_PLOT_ID_LENGTH = 128;
    static final int HEADER_LENGTH = 256;
    static final int ENTRY_LENGTH = 16;

    /** A bucket has 2^8 records on average, which is one page of 4 KiB. */
    private static final int LOG_BUCKET_RECORDS = 8;

    /** Twelve standard deviations above the mean: no bucket of a real hash is fuller. */
    static final int MAX_BUCKET_RECORDS = 448;

    public Recipe {
        if (k < 1 || k > MAX_K) {
            throw new BadInputException("-k takes a whole number from 1 to " + MAX_K + ", not " + k + ".");
        }
        if (algorithm.checksum()) {
            throw new BadInputException(
                    "a vault needs a cryptographic hash, and " + algorithm.id() + " is a checksum. Use -a blake3.");
        }
        if (plotId.length() > 2 * MAX_PLOT_ID_LENGTH || !plotId.matches("([0-9a-f]{2})*")) {
            throw new BadInputException(
                    "--plot-id takes up to " + MAX_PLOT_ID_LENGTH + " bytes, each as two hex digits, such as 00ff.");
        }
    }

    public long records() {
        return 1L << k;
    }

    /** Of what is hashed for each record. */
    int messageLength() {
        return plotId.length() / 2 + Records.NONCE_LENGTH;
    }

    public long fileLength() {
        return entryOffset(buckets());
    }

    int bucketBits() {
        return Math.max(0, k - LOG_BUCKET_RECORDS);
    }

    long buckets() {
        return 1L << bucketBits();
    }

    long bucketOf(long head) {
        return Records.leadingBits(head, bucketBits());
    }

    static long recordOffset(long record) {
        return HEADER_LENGTH + record * RECORD_LENGTH;
    }

    long entryOffset(long bucket) {
        return recordOffset(records()) + bucket * ENTRY_LENGTH;
    }
}
