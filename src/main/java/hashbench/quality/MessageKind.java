package hashbench.quality;

import hashbench.support.Keyword;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The kinds of message that a hash is tried on.
 *
 * <p>Any two messages of one series differ in three bits or more. Otherwise flipping a bit could turn one into another,
 * the same pair of digests would count twice, and a perfect hash would fail.
 */
public enum MessageKind implements Keyword {
    RANDOM,
    /** A repeated word, with a counter in three places. */
    STRUCTURED,
    /** All zeros or all ones, and those with a few half-bytes inverted. */
    EDGE;

    /** In bytes. Shorter messages would not have a million edge cases, or 256 bits to flip. */
    public static final int SHORTEST = 32;

    private static final int MOST_INVERTED = 6;

    /** An endless series, the same for the same seed. */
    public Supplier<byte[]> series(int length, long seed) {
        Random random = new Random(seed);
        return switch (this) {
            case RANDOM ->
                () -> {
                    byte[] message = new byte[length];
                    random.nextBytes(message);
                    return message;
                };
            case STRUCTURED -> structured(length, random);
            case EDGE -> edgeCases(length, random);
        };
    }

    private static Supplier<byte[]> structured(int length, Random random) {
        byte[] word = new byte[Integer.BYTES];
        random.nextBytes(word);
        AtomicInteger counter = new AtomicInteger();
        return () -> {
            byte[] message = new byte[length];
            for (int at = 0; at < length; at++) {
                message[at] = word[at % word.length];
            }
            int count = counter.getAndIncrement();
            return ByteBuffer.wrap(message)
                    .putInt(0, count)
                    .putInt(length / 2, count)
                    .putInt(length - Integer.BYTES, count)
                    .array();
        };
    }

    private record EdgeCase(boolean ones, List<Integer> inverted) {}

    private static Supplier<byte[]> edgeCases(int length, Random random) {
        Set<EdgeCase> seen = new HashSet<>();
        return () -> {
            EdgeCase next = new EdgeCase(seen.size() == 1, List.of());
            while (!seen.add(next)) {
                List<Integer> inverted = IntStream.range(0, 1 + random.nextInt(MOST_INVERTED))
                        .mapToObj(unused -> random.nextInt(2 * length))
                        .distinct()
                        .sorted()
                        .toList();
                next = new EdgeCase(random.nextBoolean(), inverted);
            }
            byte[] message = new byte[length];
            Arrays.fill(message, (byte) (next.ones() ? 0xFF : 0));
            next.inverted().forEach(half -> message[half / 2] ^= (byte) (half % 2 == 0 ? 0xF0 : 0x0F));
            return message;
        };
    }
}
