package hashbench.space;

import java.util.Arrays;

/**
 * Sorts one bucket. Hashes are evenly spread, so a counting sort on their next few bits leaves each record within a
 * place or two of its own, and insertion does the rest.
 */
final class BucketSorter {
    private static final int BIN_BITS = 10;

    private final int binShift;
    private final int[] starts = new int[1 << BIN_BITS];
    private final long[] sorted = new long[2 * Recipe.MAX_BUCKET_RECORDS];

    BucketSorter(Recipe recipe) {
        binShift = Long.SIZE - recipe.bucketBits() - BIN_BITS;
    }

    /** Returns heads and tails in turn, in an array that the next call overwrites. */
    long[] sort(long[] records, int from, int count) {
        Arrays.fill(starts, 0);
        for (int i = 0; i < count; i++) {
            starts[bin(records[from + 2 * i])]++;
        }
        for (int bin = 0, start = 0; bin < starts.length; bin++) {
            int size = starts[bin];
            starts[bin] = start;
            start += size;
        }
        for (int i = 0; i < count; i++) {
            long head = records[from + 2 * i];
            int to = 2 * starts[bin(head)]++;
            sorted[to] = head;
            sorted[to + 1] = records[from + 2 * i + 1];
        }
        finishByInsertion(count);
        return sorted;
    }

    private int bin(long head) {
        return (int) (head >>> binShift) & ((1 << BIN_BITS) - 1);
    }

    private void finishByInsertion(int count) {
        for (int next = 2; next < 2 * count; next += 2) {
            long head = sorted[next];
            if (Long.compareUnsigned(head, sorted[next - 2]) > 0) {
                // Most are in place already.
                continue;
            }
            long tail = sorted[next + 1];
            int at = next;
            for (; at > 0 && Records.isBefore(head, tail, sorted[at - 2], sorted[at - 1]); at -= 2) {
                sorted[at] = sorted[at - 2];
                sorted[at + 1] = sorted[at - 1];
            }
            sorted[at] = head;
            sorted[at + 1] = tail;
        }
    }
}
