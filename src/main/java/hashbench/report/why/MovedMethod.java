package hashbench.report.why;

import hashbench.report.document.Numbers;
import hashbench.report.why.Difference.Side;
import hashbench.result.Profile;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the one method that, with all that it calls, has most of a difference in time. */
final class MovedMethod {
    /** If all methods slowed alike, none is the cause. So its own share of the time must have moved by this much. */
    private static final double SMALLEST_SHIFT = 0.08;

    /** Of two methods with the same part of a difference, one calls the other. */
    private static final double ALIKE = 0.9;

    private record Move(String method, double slow, double fast) {
        double nanos() {
            return slow - fast;
        }

        /** Of its own time. */
        double share() {
            return nanos() / slow;
        }
    }

    private MovedMethod() {}

    /** A new version of one file often has another class name. */
    static String key(String method, boolean versions) {
        return versions ? method.substring(method.lastIndexOf('.') + 1) : ProfileText.brief(method);
    }

    static Optional<String> between(Side slower, Side faster, boolean versions) {
        Profile slow = slower.sample().profile().orElseThrow();
        Profile fast = faster.sample().profile().orElseThrow();
        if (!ProfileText.seesTheTime(slow) || !ProfileText.seesTheTime(fast)) {
            return Optional.empty();
        }
        Map<String, Double> slowShares = shares(slow, versions);
        Map<String, Double> fastShares = shares(fast, versions);
        // Between unrelated code, every method is one that the other side lacks.
        if (fastShares.entrySet().stream()
                .noneMatch(one -> one.getValue() > 0.5 && slowShares.containsKey(one.getKey()))) {
            return Optional.empty();
        }
        double whole = slower.nanos() - faster.nanos();
        List<Move> moves = slow.time().within().entrySet().stream()
                .flatMap(one -> {
                    double here = (double) one.getValue() / (double) slow.time().total();
                    double there = fastShares.getOrDefault(key(one.getKey(), versions), 0.0);
                    return Stream.of(new Move(one.getKey(), here * slower.nanos(), there * faster.nanos()))
                            .filter(move -> here - there >= SMALLEST_SHIFT && here < 0.99 && 2 * move.nanos() >= whole);
                })
                .toList();
        double most = moves.stream().mapToDouble(Move::share).max().orElse(0);
        return moves.stream()
                .filter(move -> move.share() >= ALIKE * most)
                .max(Comparator.comparingDouble(Move::nanos).thenComparing(Move::method))
                .map(move -> "Most of the difference is in " + ProfileText.brief(move.method())
                        + ". With all that it calls, it takes "
                        + Numbers.time(move.slow()) + " in " + slower.name() + ", and "
                        + (move.fast() == 0 ? "is not seen" : Numbers.time(move.fast())) + " in " + faster.name()
                        + ".");
    }

    private static Map<String, Double> shares(Profile profile, boolean versions) {
        Map<String, Double> shares = new HashMap<>();
        profile.time()
                .within()
                .forEach((method, weight) -> shares.merge(
                        key(method, versions),
                        (double) weight / (double) profile.time().total(),
                        Math::max));
        return shares;
    }
}
