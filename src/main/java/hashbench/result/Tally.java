package hashbench.result;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * What was counted of one hash on one kind of message. A collision is a pair of messages with equal digests.
 *
 * @param byteCounts a row for each byte of the digest, with a count for each of its 256 values
 * @param flipTrials how many messages had each bit flipped
 * @param flips a row for each flipped bit of the message, with a count for each bit of the digest that flipped too
 * @param truncatedBits how many of the first or last bits count for {@code frontCollisions} and {@code backCollisions}
 */
public record Tally(
        Key cell,
        List<List<Integer>> byteCounts,
        int flipTrials,
        List<List<Integer>> flips,
        long collisions,
        int truncatedBits,
        long frontCollisions,
        long backCollisions) {
    private static final int MAX_DIGESTS = 1 << 24;

    public Tally {
        int bits = byteCounts.size() * Byte.SIZE;
        boolean fits = bits >= Integer.SIZE
                && isTable(byteCounts, 256, MAX_DIGESTS)
                && byteCounts.stream().map(Tally::sum).distinct().count() == 1
                && sum(byteCounts.get(0)) > 1
                && sum(byteCounts.get(0)) <= MAX_DIGESTS
                && flipTrials > 0
                && flipTrials <= MAX_DIGESTS
                && flips.size() > 1
                && isTable(flips, bits, flipTrials)
                && truncatedBits <= bits
                && Math.pow(2, truncatedBits) >= (double) sum(byteCounts.get(0))
                && Math.min(collisions, Math.min(frontCollisions, backCollisions)) >= 0;
        if (!fits) {
            throw new IllegalArgumentException("the counts of a quality check do not fit together");
        }
    }

    private static boolean isTable(List<List<Integer>> rows, int width, int most) {
        return rows.stream()
                .allMatch(row -> row.size() == width
                        && row.stream().allMatch(count -> count != null && count >= 0 && count <= most));
    }

    private static long sum(List<Integer> counts) {
        return counts.stream().mapToLong(Integer::longValue).sum();
    }

    public int digests() {
        return (int) sum(byteCounts.get(0));
    }

    public int bits() {
        return byteCounts.size() * Byte.SIZE;
    }

    /** For each bit of the digest, in how many digests it is 1. */
    public IntStream ones() {
        return IntStream.range(0, bits())
                .map(bit -> IntStream.range(0, 256)
                        .filter(value -> (value & (0x80 >>> (bit % Byte.SIZE))) != 0)
                        .map(byteCounts.get(bit / Byte.SIZE)::get)
                        .sum());
    }

    /** For each flipped bit of the message, how many bits of the digest flipped on average. */
    public DoubleStream flippedBits() {
        return flips.stream().mapToDouble(row -> (double) sum(row) / flipTrials);
    }
}
