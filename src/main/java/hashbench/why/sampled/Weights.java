package hashbench.why.sampled;

import hashbench.support.Groups;
import hashbench.why.sampled.Recorded.Seen;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Adds up what was seen. */
public final class Weights {
    /** Stacks that have something in common. */
    public record Heap<K>(K key, List<Seen> seen) {
        public long weight() {
            return of(seen);
        }
    }

    private Weights() {}

    public static long of(List<Seen> seen) {
        return seen.stream().mapToLong(Seen::weight).sum();
    }

    /** The heaviest first. What has no key is left out. */
    public static <K> List<Heap<K>> by(List<Seen> seen, Function<Seen, Optional<K>> key) {
        return Groups.by(seen, key).entrySet().stream()
                .flatMap(group -> group.getKey().map(own -> new Heap<>(own, group.getValue())).stream())
                .sorted(Comparator.comparingLong(heap -> -heap.weight()))
                .toList();
    }

    /** By the line of the measured code whose doing they are. */
    public static List<Heap<Frame>> byLine(List<Seen> seen) {
        return by(seen, one -> one.stack().blamed().map(Frame::wholeLine));
    }

    /** The commonest class of garbage or lock among them. */
    public static String mainType(List<Seen> seen) {
        return by(seen, one -> Optional.of(one.type())).get(0).key();
    }
}
