package hashbench.report.grid;

import hashbench.result.Axis;
import hashbench.result.JmhRow;
import hashbench.result.Key;
import hashbench.support.Names;
import hashbench.support.Words;
import java.util.ArrayList;
import java.util.List;

/** Puts the keys of JMH rows into words, as briefly as tells them apart. */
public final class JmhLabels {
    private static final List<String> FIXED = List.of(JmhRow.BENCHMARK, JmhRow.MODE, Axis.THREADS);

    private final boolean packagesMatter;

    public JmhLabels(List<Key> cells) {
        List<String> names = cells.stream()
                .map(cell -> cell.get(JmhRow.BENCHMARK))
                .distinct()
                .toList();
        packagesMatter = names.stream().map(Names::withoutPackage).distinct().count() < names.size();
    }

    /** As in {@code Hashing.sha256, size=64}, for whichever axes the key has. The mode is left to the unit. */
    public String of(Key key) {
        return Words.joined(", ", benchmark(key), parameters(key));
    }

    public String benchmark(Key key) {
        return packagesMatter ? key.get(JmhRow.BENCHMARK) : Names.withoutPackage(key.get(JmhRow.BENCHMARK));
    }

    public static String parameters(Key key) {
        List<String> parts = new ArrayList<>();
        key.without(FIXED).values().forEach((name, value) -> parts.add(name + "=" + value));
        if (!List.of("", "1").contains(key.get(Axis.THREADS))) {
            parts.add(key.get(Axis.THREADS) + " threads");
        }
        return String.join(", ", parts);
    }

    public static String mode(Key key) {
        return switch (key.get(JmhRow.MODE)) {
            case "thrpt" -> "Throughput";
            case "avgt" -> "Average time";
            case "sample" -> "Sampled time";
            default -> "Single-shot time";
        };
    }
}
