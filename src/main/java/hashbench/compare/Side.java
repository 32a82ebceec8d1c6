package hashbench.compare;

import hashbench.result.Gap;
import hashbench.result.Host;
import hashbench.result.JmhFile;
import hashbench.result.JmhRow;
import hashbench.result.Key;
import hashbench.result.Run;
import hashbench.result.Sample;
import hashbench.support.Groups;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The old or the new side of a comparison: the cells that have figures, and why others have none.
 *
 * @param disturbed the samples' own cells that other work slowed
 * @param bounds those whose score was rounded away
 */
record Side(
        Map<Key, Sample> cells,
        Map<Key, Lack> gaps,
        @Nullable Host host,
        Set<Key> disturbed,
        Set<Key> bounds) {
    /** {@code risk} is what it means if the new side lacks what the old one has. */
    record Lack(String why, Optional<Risk> risk) {}

    /** The run's cells that match the filter, without the {@code ignored} axes. */
    static Side of(Run run, Key filter, List<String> ignored, Set<Key> disturbed) {
        Side side = new Side(new LinkedHashMap<>(), new LinkedHashMap<>(), run.host(), disturbed, Set.of());
        run.setup().cells().stream()
                .filter(cell -> cell.matches(filter))
                .forEach(cell -> side.gaps.put(
                        cell.without(ignored), new Lack("the run stopped before it", Optional.of(Risk.NO_FIGURE))));
        for (Gap gap : run.gaps()) {
            if (gap.cell().matches(filter)) {
                // Where two libraries are measured, this is how the new one says that it has dropped a hash.
                boolean dropped = !gap.cell().isBenchmark() && !filter.equals(Key.EMPTY);
                side.gaps.put(
                        gap.cell().without(ignored),
                        gap.failed()
                                ? new Lack("failed: " + gap.reason(), Optional.of(Risk.FAILED))
                                : new Lack(gap.reason(), dropped ? Optional.empty() : Optional.of(Risk.NO_FIGURE)));
            }
        }
        run.samples().stream()
                .filter(sample -> sample.cell().matches(filter))
                .forEach(sample -> side.cells.put(sample.cell().without(ignored), sample));
        side.gaps.keySet().removeAll(side.cells.keySet());
        return side;
    }

    /** {@code names} has other cells for some of its rows. */
    static Side of(JmhFile file, Map<Key, Key> names) {
        Map<Key, Sample> cells = new LinkedHashMap<>();
        Stream.concat(file.rows().stream(), file.bounds().stream())
                .forEach(row -> cells.put(names.getOrDefault(row.cell(), row.cell()), Sample.of(row)));
        return new Side(
                cells,
                Map.of(),
                file.host(),
                file.rows().stream().filter(JmhRow::disturbed).map(JmhRow::cell).collect(Collectors.toSet()),
                file.bounds().stream().map(JmhRow::cell).collect(Collectors.toSet()));
    }

    /** The slowest and the fastest of each set of rows that nothing tells apart. */
    Map<Key, List<Sample>> repeats() {
        Comparator<Sample> bySpeed =
                Comparator.comparingDouble(sample -> sample.logRate().value());
        Map<Key, List<Sample>> alike = Groups.by(
                cells.values().stream()
                        .filter(sample -> !bounds.contains(sample.cell()))
                        .toList(),
                Side::unnumbered);
        alike.replaceAll((cell, all) -> List.of(Collections.min(all, bySpeed), Collections.max(all, bySpeed)));
        return alike;
    }

    static Key unnumbered(Sample sample) {
        return sample.forks().isEmpty() ? sample.cell().without(List.of(JmhRow.REPEAT)) : sample.cell();
    }

    Stream<Key> keys() {
        return Stream.concat(cells.keySet().stream(), gaps.keySet().stream());
    }

    Optional<Sample> at(Key cell) {
        return Optional.ofNullable(cells.get(cell));
    }

    /** Empty if this side, which is called {@code name}, has figures for the cell. */
    Optional<String> whyMissing(Key cell, String name) {
        return cells.containsKey(cell)
                ? Optional.empty()
                : Optional.of("not in " + name
                        + lackOf(cell).map(lack -> " (" + lack.why() + ")").orElse(""));
    }

    /** Empty if the side has the cell's figures, or knows nothing of it. A group's methods share its fate. */
    Optional<Lack> lackOf(Key cell) {
        return Optional.ofNullable(gaps.get(cell.owner()));
    }
}
