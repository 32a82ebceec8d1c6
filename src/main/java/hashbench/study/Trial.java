package hashbench.study;

import hashbench.result.Axis;
import hashbench.result.Key;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How a claim is tested: a value within bounds or, with {@code over}, a ratio within bounds. If it selects several cells,
 * the claim is about every one of them.
 */
public record Trial(Quantity quantity, Selector of, Optional<Selector> over, Bounds bounds, Optional<Need> need) {
    /** These follow from others: not every provider has every algorithm, and not every part counts loops. */
    private static final List<String> LOOSE_AXES = List.of(Axis.PROVIDER, Axis.LOOPS);

    /** A cell, and for a ratio the one that it is divided by. */
    record Case(Key of, Optional<Key> over) {}

    List<Case> cases(List<Key> cells, int cores) {
        return cells.stream()
                .filter(cell -> of.matches(cell, cores))
                .flatMap(cell -> over.isEmpty()
                        ? Stream.of(new Case(cell, Optional.empty()))
                        : partners(cell, over.get(), cells, cores).stream()
                                .map(partner -> new Case(cell, Optional.of(partner))))
                .toList();
    }

    /** The cells that {@code over} selects, and that are like this one on every axis that it does not name. */
    private static List<Key> partners(Key cell, Selector over, List<Key> cells, int cores) {
        Key rest = cell.without(over.values().keySet());
        Key strict = rest.without(LOOSE_AXES);
        List<Key> partners = cells.stream()
                .filter(other -> !other.equals(cell) && other.matches(strict) && over.matches(other, cores))
                .toList();
        return partners.stream()
                .filter(partner -> partner.matches(rest)
                        || partners.stream()
                                .noneMatch(closer -> closer.matches(rest)
                                        && closer.without(LOOSE_AXES).equals(partner.without(LOOSE_AXES))))
                .toList();
    }
}
