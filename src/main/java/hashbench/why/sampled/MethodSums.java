package hashbench.why.sampled;

import hashbench.result.Profile;
import hashbench.result.Profile.Site;
import hashbench.why.sampled.Recorded.Seen;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Sums up samples by method, for the tables of a profile. */
public final class MethodSums {
    /** Enough to find in one profile what leads another. */
    private static final int MAX_SITES = 40;

    /** A method with less than one part in so many below it is not kept. */
    private static final int SMALLEST_PART = 100;

    private MethodSums() {}

    public static Profile.Sites of(List<Seen> seen) {
        long total = Weights.of(seen);
        Map<String, Long> within = new TreeMap<>();
        seen.forEach(one ->
                measured(one).stream().distinct().forEach(method -> within.merge(method, one.weight(), Long::sum)));
        within.values().removeIf(weight -> weight <= total / SMALLEST_PART);
        return new Profile.Sites(
                total,
                Weights.by(seen, one -> Optional.of(site(one))).stream()
                        .filter(heap -> heap.weight() > 0)
                        .limit(MAX_SITES)
                        .map(heap -> new Site(
                                heap.key().method(),
                                heap.key().callers(),
                                heap.key().type(),
                                heap.weight()))
                        .toList(),
                within);
    }

    private static List<String> measured(Seen seen) {
        return seen.stack().frames().stream()
                .map(Frame::method)
                .filter(Methods::isMeasured)
                .toList();
    }

    private static Site site(Seen seen) {
        String top = seen.stack().top().method();
        return new Site(top, callers(top, measured(seen)), seen.type(), 0);
    }

    /**
     * A helper says little without who called it. So these are the nearest method outside the JDK, and the nearest in the package
     * where the measured code begins. {@code own} has the innermost method first.
     */
    private static List<String> callers(String top, List<String> own) {
        if (own.isEmpty()) {
            return List.of();
        }
        String entry = own.get(own.size() - 1);
        Stream<String> home = own.stream()
                .filter(method -> packageOf(method).equals(packageOf(entry)))
                .limit(1)
                // Everything comes from the entry, so that is no news.
                .filter(method -> !method.equals(entry));
        return Stream.concat(Stream.of(own.get(0)), home)
                .distinct()
                .filter(method -> !method.equals(top))
                .toList();
    }

    private static String packageOf(String method) {
        return method.substring(0, Math.max(0, method.lastIndexOf('.', method.lastIndexOf('.') - 1)));
    }
}
