package hashbench.support;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Groups things, and keeps both the groups and their members in the order in which they came. */
public final class Groups {
    private Groups() {}

    public static <T, K> Map<K, List<T>> by(Collection<T> all, Function<T, K> key) {
        return all.stream().collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }

    public static <T> List<List<T>> of(Collection<T> all, Function<T, ?> key) {
        return List.copyOf(by(all, key).values());
    }

    /** The same, but an item whose slot is taken in its group starts a second such group. */
    public static <T> List<List<T>> withOneEach(List<T> all, Function<T, ?> key, Function<T, ?> slot) {
        Map<List<Object>, Integer> seen = new HashMap<>();
        return of(
                all,
                item -> List.of(
                        key.apply(item), seen.merge(List.of(key.apply(item), slot.apply(item)), 1, Integer::sum)));
    }

    /** As few pieces as possible, and of even length. */
    public static <T> List<List<T>> pieces(List<T> all, int most) {
        int count = (all.size() + most - 1) / most;
        return IntStream.range(0, count)
                .mapToObj(i -> all.subList(i * all.size() / count, (i + 1) * all.size() / count))
                .toList();
    }
}
