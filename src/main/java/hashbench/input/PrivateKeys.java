package hashbench.input;

import hashbench.result.Axis;
import hashbench.result.JmhRow;
import hashbench.result.Key;
import hashbench.support.Privacy;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Names cells as results may hold them. A run and a JMH file do it alike, so that their cells match. */
public final class PrivateKeys {
    private PrivateKeys() {}

    /** In the same order. Cells that differ still do. */
    public static List<Key> of(List<Key> cells) {
        Map<String, Map<String, String>> shown = new HashMap<>();
        for (String axis : Axis.allOf(cells)) {
            shown.put(
                    axis,
                    Privacy.apart(
                            cells.stream().map(cell -> cell.get(axis)),
                            value -> axis.equals(JmhRow.BENCHMARK) ? value : Privacy.value(axis, value)));
        }
        return cells.stream()
                .map(cell -> {
                    Map<String, String> values = new LinkedHashMap<>(cell.values());
                    values.replaceAll(
                            (axis, value) -> shown.getOrDefault(axis, Map.of()).getOrDefault(value, value));
                    return new Key(values);
                })
                .toList();
    }
}
