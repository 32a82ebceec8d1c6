package hashbench.result;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Decides which of a user's benchmarks are rivals. They take turns with each other, and a report gives their ratios. */
public final class Contests {
    private static final List<String> CONTENDER = List.of(JmhRow.BENCHMARK, Axis.OLD_OR_NEW, Axis.JVM, Axis.JVM_ARGS);

    private Contests() {}

    /**
     * Returns what rivals have in common. They differ in what the baseline names. Without one, they are the methods of a class,
     * JVMs and flags; or, if a class has only one of each, the values of its parameters.
     */
    public static Function<Key, Key> among(List<Key> cells, Key baseline) {
        if (!baseline.equals(Key.EMPTY)) {
            return cell -> cell.without(baseline.values().keySet());
        }
        Map<String, Set<Key>> contenders = cells.stream()
                .collect(Collectors.groupingBy(
                        Contests::classOf, Collectors.mapping(cell -> cell.only(CONTENDER), Collectors.toSet())));
        return cell -> (contenders.getOrDefault(classOf(cell), Set.of()).size() > 1
                        ? cell.without(CONTENDER)
                        : Key.EMPTY)
                .with(JmhRow.BENCHMARK, classOf(cell));
    }

    /** The benchmark's name without its method. */
    public static String classOf(Key cell) {
        String name = cell.get(JmhRow.BENCHMARK);
        return name.substring(0, Math.max(0, name.lastIndexOf('.')));
    }
}
