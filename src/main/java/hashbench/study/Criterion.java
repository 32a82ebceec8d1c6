package hashbench.study;

import hashbench.result.Axis;
import hashbench.result.Key;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How a claim is tested: a value within bounds or, with {@code over}, a ratio within bounds. If it selects several cells,
 * the claim is about every one of them.
 */
public record Criterion(Quantity quantity, Selector of, Optional<Selector> over, Bounds bounds, Optional<Need> need) {
    /** These follow from others: not every provider has every algorithm, and not every part counts loops. */
    private static final List<String> LOOSE_AXES = List.of(Axis.PROVIDER, Axis.LOOPS);

    /** A cell, and for a ratio the one that it is divided by. */
    record Case(Key of, Optional<Key> over) {}

    List<Case> cases(List<Key> cells, int cores) {
        Stream<Key> subjects = cells.stream().filter(cell -> of.matches(cell, cores));
        if (over.isEmpty()) {
            return subjects.map(cell -> new Case(cell, Optional.empty())).toList();
        }
        List<Key> divisors =
                cells.stream().filter(cell -> over.get().matches(cell, cores)).toList();
        // For each set of axes, the divisors by their values on it. Searching them all for each cell would take
        // quadratic time.
        Map<Set<String>, Map<Key, List<Key>>> indexes = new HashMap<>();
        return subjects.flatMap(cell -> {
                    Key rest = cell.without(over.get().values().keySet());
                    Key strict = rest.without(LOOSE_AXES);
                    List<Key> alike = indexes.computeIfAbsent(
                                    strict.values().keySet(),
                                    axes -> divisors.stream().collect(Collectors.groupingBy(other -> other.only(axes))))
                            .getOrDefault(strict, List.of());
                    return closest(
                                    alike.stream()
                                            .filter(other -> !other.equals(cell))
                                            .toList(),
                                    rest)
                            .map(partner -> new Case(cell, Optional.of(partner)));
                })
                .toList();
    }

    /** Of partners that differ only on the loose axes, one that agrees there too leaves out the others. */
    private static Stream<Key> closest(List<Key> partners, Key rest) {
        Set<Key> agreeing = partners.stream()
                .filter(partner -> partner.matches(rest))
                .map(partner -> partner.without(LOOSE_AXES))
                .collect(Collectors.toSet());
        return partners.stream()
                .filter(partner -> partner.matches(rest) || !agreeing.contains(partner.without(LOOSE_AXES)));
    }
}
