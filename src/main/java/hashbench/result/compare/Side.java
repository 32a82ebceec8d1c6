package hashbench.result.compare;

import hashbench.result.JmhFile;
import hashbench.result.Key;
import hashbench.result.Measured;
import hashbench.result.Run;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The old or the new side of a comparison: the cells that have figures, and why others have none. */
record Side(Map<Key, Measured> cells, Map<Key, String> gaps) {

    /** The run's cells that match the filter, without the {@code ignored} axes. */
    static Side of(Run run, Key filter, List<String> ignored) {
        Side side = new Side(new LinkedHashMap<>(), new LinkedHashMap<>());
        run.setup().cells().stream()
                .filter(cell -> cell.matches(filter))
                .forEach(cell -> side.gaps.put(cell.without(ignored), "the run stopped before it"));
        run.gaps().stream()
                .filter(gap -> gap.cell().matches(filter))
                .forEach(gap ->
                        side.gaps.put(gap.cell().without(ignored), (gap.failed() ? "failed: " : "") + gap.reason()));
        run.samples().stream()
                .filter(sample -> sample.cell().matches(filter))
                .forEach(sample -> side.cells.put(sample.cell().without(ignored), sample));
        side.gaps.keySet().removeAll(side.cells.keySet());
        return side;
    }

    /** {@code names} has other cells for some of its rows. */
    static Side of(JmhFile file, Map<Key, Key> names) {
        Side side = new Side(new LinkedHashMap<>(), Map.of());
        Stream.concat(file.rows().stream(), file.bounds().stream())
                .forEach(row -> side.cells.put(names.getOrDefault(row.cell(), row.cell()), row));
        return side;
    }

    Stream<Key> keys() {
        return Stream.concat(cells.keySet().stream(), gaps.keySet().stream());
    }

    Optional<Measured> at(Key cell) {
        return Optional.ofNullable(cells.get(cell));
    }

    /** Empty if this side, which is called {@code name}, has figures for the cell. */
    Optional<String> whyMissing(Key cell, String name) {
        return cells.containsKey(cell)
                ? Optional.empty()
                : Optional.of("not in " + name + (gaps.containsKey(cell) ? " (" + gaps.get(cell) + ")" : ""));
    }
}
