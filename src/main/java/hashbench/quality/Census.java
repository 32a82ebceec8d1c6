package hashbench.quality;

import hashbench.digest.Hasher;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** The digests of a series of messages, and what can be counted in them. A collision is a pair of equal digests. */
public final class Census {
    /** Enough collisions that a fifth too many or too few begins to show. */
    private static final int WANTED_COLLISIONS = 256;

    /** With more, three digests would often meet, and the pairs would no longer follow Poisson's distribution. */
    private static final int DIGESTS_PER_COLLISION = 16;

    private final List<ByteBuffer> digests = new ArrayList<>();
    private final int digestLength;

    public Census(Hasher hasher, Supplier<byte[]> series, int messages) {
        digestLength = hasher.digestLength();
        for (int done = 0; done < messages; done++) {
            digests.add(ByteBuffer.wrap(hasher.digest(series.get())));
        }
    }

    /** A row for each byte of the digest, with a count for each of its 256 values. */
    public int[][] byteCounts() {
        int[][] counts = new int[digestLength][256];
        for (ByteBuffer digest : digests) {
            for (int at = 0; at < digestLength; at++) {
                counts[at][Byte.toUnsignedInt(digest.get(at))]++;
            }
        }
        return counts;
    }

    public long collisions() {
        return pairsThatShare(digest -> digest);
    }

    /** The length at which so many digests collide often enough to be counted. */
    public int truncatedBits() {
        double pairs = digests.size() * (digests.size() - 1.0) / 2;
        double wanted = Math.min(WANTED_COLLISIONS, (double) digests.size() / DIGESTS_PER_COLLISION);
        return (int) Math.min(Integer.SIZE, Math.round(Math.log(pairs / wanted) / Math.log(2)));
    }

    public long frontCollisions() {
        int dropped = Integer.SIZE - truncatedBits();
        return pairsThatShare(digest -> digest.getInt(0) >>> dropped);
    }

    public long backCollisions() {
        int dropped = Integer.SIZE - truncatedBits();
        return pairsThatShare(digest -> digest.getInt(digestLength - Integer.BYTES) << dropped);
    }

    private <T> long pairsThatShare(Function<ByteBuffer, T> part) {
        Map<T, Integer> seen = new HashMap<>();
        long pairs = 0;
        for (ByteBuffer digest : digests) {
            pairs += seen.merge(part.apply(digest), 1, Integer::sum) - 1;
        }
        return pairs;
    }
}
