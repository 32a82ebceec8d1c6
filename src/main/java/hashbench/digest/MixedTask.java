package hashbench.digest;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Hashes 100 messages of different lengths in each operation, and every time in another order. So a CPU cannot learn which branches
 * come next, and yet each operation has exactly the same bytes.
 */
public final class MixedTask implements Task {
    public static final int MESSAGES = 100;

    /** They repeat after so many, which is more than a branch predictor holds. */
    private static final int ORDERS = 640;

    private final Hasher hasher;
    private final byte[] longest;
    private final int[] lengths;
    private final byte[] orders = new byte[ORDERS * MESSAGES];
    private final byte[] digests;
    private int start;

    /** Each message is a start of {@code longest}. */
    MixedTask(Hasher hasher, byte[] longest) {
        this.hasher = hasher;
        this.longest = longest;
        this.lengths = lengthsUpTo(longest.length);
        this.digests = new byte[MESSAGES * hasher.digestLength()];
        Random random = new Random(Payload.DEFAULT_SEED);
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, MESSAGES).boxed().toList());
        for (int at = 0; at < orders.length; at++) {
            if (at % MESSAGES == 0) {
                Collections.shuffle(order, random);
            }
            orders[at] = order.get(at % MESSAGES).byteValue();
        }
    }

    /** One from each hundredth of the way from 1 to the size, on a logarithmic scale. The seed is fixed, so that runs can be compared. */
    static int[] lengthsUpTo(long size) {
        Random random = new Random(Payload.DEFAULT_SEED);
        return IntStream.range(0, MESSAGES)
                .map(step -> (int) Math.round(StrictMath.pow((double) size, (step + random.nextDouble()) / MESSAGES)))
                .toArray();
    }

    /** Of all its messages together. */
    public static long bytesUpTo(long size) {
        return IntStream.of(lengthsUpTo(size)).asLongStream().sum();
    }

    @Override
    public byte[] run() {
        int digestLength = hasher.digestLength();
        for (int at = start; at < start + MESSAGES; at++) {
            hasher.hash(longest, 0, lengths[orders[at]], digests, orders[at] * digestLength);
        }
        start = (start + MESSAGES) % orders.length;
        return digests;
    }
}
