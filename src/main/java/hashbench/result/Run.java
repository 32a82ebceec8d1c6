package hashbench.result;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Observations only. Means, intervals and findings are computed on reading, so a mended formula mends old results too.
 *
 * @param id random, to tell copies of a run from other runs
 * @param started in ISO 8601
 * @param complete false until every cell has all its forks, or a gap
 * @param versions of hashbench and JMH
 * @param notes what the reader should know about the circumstances
 */
public record Run(
        String id,
        String started,
        boolean complete,
        Map<String, String> versions,
        Host host,
        Setup setup,
        List<String> notes,
        List<Gap> gaps,
        List<Fork> forks) {

    public Run with(List<Fork> newForks, List<Gap> newGaps, boolean nowComplete) {
        return new Run(
                id, started, nowComplete, versions, host, setup, notes, List.copyOf(newGaps), List.copyOf(newForks));
    }

    /** Whether the other is this run, perhaps further on. An id is not enough: copies can be finished differently. */
    public boolean isPartOf(Run other) {
        return id.equals(other.id) && host.equals(other.host) && new HashSet<>(other.forks).containsAll(forks);
    }

    /** The cells that have figures, in the plan's order. One that failed has none, whatever its other forks did. */
    public List<Sample> samples() {
        Map<Key, List<Fork>> byCell = forks.stream().collect(Collectors.groupingBy(Fork::cell));
        Set<Key> withGap = gaps.stream().map(Gap::cell).collect(Collectors.toSet());
        return setup.cells().stream()
                .filter(cell -> byCell.containsKey(cell) && !withGap.contains(cell))
                .map(cell -> new Sample(cell, byCell.getOrDefault(cell, List.of()), host))
                .toList();
    }
}
