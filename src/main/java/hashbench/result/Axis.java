package hashbench.result;

import java.util.List;
import java.util.Map;

/** The names of the axes of {@code run}, as in {@code result.json} and the CSV columns. */
public final class Axis {
    public static final String ALGORITHM = "algorithm";
    public static final String PROVIDER = "provider";
    public static final String SIZE = "size";
    public static final String THREADS = "threads";
    public static final String LOOPS = "loops";
    public static final String WORKLOAD = "workload";
    public static final String PAYLOAD = "payload";
    public static final String PROCESSES = "processes";
    public static final String JVM = "jvm";
    public static final String JVM_ARGS = "jvm-args";

    /** Only where two versions of a user's benchmarks are compared. No parameter can have this name. */
    public static final String OLD_OR_NEW = "old-or-new";

    /** In the order of the CSV columns. */
    public static final List<String> ALL =
            List.of(ALGORITHM, PROVIDER, SIZE, THREADS, LOOPS, WORKLOAD, PAYLOAD, PROCESSES, JVM, JVM_ARGS);

    /** What a user chooses between. The other axes are the conditions under which these contenders are ranked. */
    public static final List<String> CONTENDER = List.of(ALGORITHM, PROVIDER, JVM, JVM_ARGS);

    /** Values that go without saying, unless their axis varies. */
    private static final Key USUAL =
            new Key(Map.of(THREADS, "1", PROCESSES, "1", WORKLOAD, "message", JVM, "default", JVM_ARGS, "default"));

    private Axis() {}

    public static boolean isUsual(String axis, String value) {
        return value.equals(USUAL.get(axis));
    }

    /** Every axis that any of the cells has. */
    public static List<String> allOf(List<Key> cells) {
        return cells.stream()
                .flatMap(cell -> cell.values().keySet().stream())
                .distinct()
                .toList();
    }

    /** The axes on which the cells do not all agree. */
    public static List<String> varyingIn(List<Key> cells) {
        return varyingIn(cells, cells.stream().anyMatch(Key::isBenchmark) ? allOf(cells) : ALL);
    }

    /** The same among some axes. */
    public static List<String> varyingIn(List<Key> cells, List<String> axes) {
        return axes.stream()
                .filter(axis ->
                        cells.stream().map(cell -> cell.get(axis)).distinct().count() > 1)
                .toList();
    }
}
