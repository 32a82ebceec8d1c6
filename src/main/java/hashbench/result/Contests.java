package hashbench.result;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides which cells are rivals. They take turns with each other, and a report gives their ratios. */
public final class Contests {
    private static final List<String> CONTENDER = List.of(JmhRow.BENCHMARK, Axis.OLD_OR_NEW, Axis.JVM, Axis.JVM_ARGS);

    private Contests() {}

    /** The axes on which rival hashes differ. A lone contender is ranked across its workloads and payloads instead. */
    public static List<String> axesOf(List<Key> hashes) {
        // Its messages are shorter than their size, so a ratio of times would not be one of throughputs.
        boolean mixed = hashes.stream().anyMatch(cell -> cell.get(Axis.WORKLOAD).equals("mixed"));
        List<String> conditions = Axis.varyingIn(hashes, Axis.CONTENDER).isEmpty()
                ? Axis.varyingIn(hashes, mixed ? List.of(Axis.PAYLOAD) : List.of(Axis.WORKLOAD, Axis.PAYLOAD))
                : List.of();
        return Stream.concat(Axis.CONTENDER.stream(), conditions.stream()).toList();
    }

    /** The axes of these hashes that no ratio crosses. */
    public static List<String> apartIn(List<Key> hashes) {
        List<String> ranked = axesOf(hashes);
        return Stream.of(Axis.WORKLOAD, Axis.SIZE, Axis.PAYLOAD)
                .filter(axis -> !ranked.contains(axis))
                .toList();
    }

    /**
     * Returns what rival benchmarks have in common. They differ in what the baseline names. Without one, they are the methods of a class,
     * JVMs and flags; or, if a class has only one of each, the values of its parameters. The methods of a group work together, so
     * they are not each other's rivals.
     */
    public static Function<Key, Key> among(List<Key> cells, Key baseline) {
        Map<String, Set<Key>> contenders = cells.stream()
                .collect(Collectors.groupingBy(
                        Contests::classOf, Collectors.mapping(cell -> cell.only(CONTENDER), Collectors.toSet())));
        Set<String> inSeveralModes = inSeveralModes(cells);
        return cell -> {
            Key common = !baseline.equals(Key.EMPTY)
                    ? cell.without(baseline.values().keySet())
                    : (contenders.getOrDefault(classOf(cell), Set.of()).size() > 1
                                    ? cell.without(CONTENDER)
                                    : cell.only(List.of(JmhRow.BATCH_SIZE)))
                            .with(JmhRow.BENCHMARK, classOf(cell));
            // The timed modes tell the same thing in other ways, and a single shot tells another.
            String mode = cell.get(JmhRow.MODE);
            common = mode.equals(JmhRow.SINGLE_SHOT) || inSeveralModes.contains(classOf(cell))
                    ? common.with(JmhRow.MODE, mode)
                    : common.without(List.of(JmhRow.MODE));
            return cell.isMember() ? common.with(JmhRow.BENCHMARK, cell.get(JmhRow.BENCHMARK)) : common;
        };
    }

    /** The classes that have a benchmark with more than one mode. */
    public static Set<String> inSeveralModes(List<Key> cells) {
        Map<String, Set<String>> modes = cells.stream()
                .collect(Collectors.groupingBy(
                        cell -> cell.get(JmhRow.BENCHMARK),
                        Collectors.mapping(cell -> cell.get(JmhRow.MODE), Collectors.toSet())));
        return cells.stream()
                .filter(cell ->
                        modes.getOrDefault(cell.get(JmhRow.BENCHMARK), Set.of()).size() > 1)
                .map(Contests::classOf)
                .collect(Collectors.toSet());
    }

    /** The benchmark's name without its method. */
    public static String classOf(Key cell) {
        String name = cell.get(JmhRow.BENCHMARK);
        return name.substring(0, Math.max(0, name.lastIndexOf('.')));
    }
}
