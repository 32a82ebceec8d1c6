package hashbench.study;

import hashbench.result.Axis;
import hashbench.result.JmhRow;
import hashbench.result.Key;
import hashbench.result.StudyPart;
import hashbench.support.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Chooses cells: for each axis that it names, the values that pass. */
public record Selector(Map<String, List<String>> values) {
    static final Selector ALL = new Selector(Map.of());

    /** As a count of threads or processes, this stands for the machine's cores. */
    static final String CORES = "cores";

    /** Every axis of a study's hashes. */
    public static final List<String> AXES =
            Stream.concat(Stream.of(StudyPart.AXIS), Axis.ALL.stream()).toList();

    public boolean matches(Key cell, int cores) {
        return values.entrySet().stream()
                .allMatch(axis -> axis.getValue().stream()
                        .map(value -> value.equals(CORES) ? Integer.toString(cores) : value)
                        .anyMatch(value -> Names.same(value, cell.get(axis.getKey()))
                                || (axis.getKey().equals(JmhRow.BENCHMARK)
                                        && cell.get(JmhRow.BENCHMARK).endsWith("." + value))));
    }

    /** With those of the benchmarks among these cells. */
    public static List<String> axesOf(List<Key> cells) {
        return Stream.concat(AXES.stream(), cells.stream().flatMap(cell -> cell.values().keySet().stream()))
                .distinct()
                .toList();
    }

    Selector with(String axis, String value) {
        Map<String, List<String>> more = new LinkedHashMap<>(values);
        more.put(axis, List.of(value));
        return new Selector(more);
    }

    @Override
    public String toString() {
        return values.entrySet().stream()
                .map(axis -> axis.getKey() + ": " + String.join(" or ", axis.getValue()))
                .collect(Collectors.joining(", ", "{", "}"));
    }
}
