package hashbench.result;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import hashbench.digest.Providers;
import hashbench.support.Sizes;
import hashbench.support.Words;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** An ordered map from axis to value. It names a cell, or with fewer axes selects several. Sizes are in bytes. */
public record Key(@JsonValue Map<String, String> values) {
    public static final Key EMPTY = new Key(Map.of());

    private static final int MAX_STEM_LENGTH = 60;

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Key {
        values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
    }

    /** The value on an axis, or the empty string. */
    public String get(String axis) {
        return values.getOrDefault(axis, "");
    }

    /** The value on an axis that holds a size or a count. */
    public long number(String axis) {
        return Long.parseLong(get(axis));
    }

    /** Whether it names any JMH benchmark rather than a hash. Its other axes are then that benchmark's own, and may hold anything. */
    public boolean isBenchmark() {
        return !get(JmhRow.BENCHMARK).isEmpty();
    }

    /** The JVMs that work at once. A benchmark's parameter of that name says nothing of them. */
    public long processes() {
        return isBenchmark() ? 1 : number(Axis.PROCESSES);
    }

    /** The threads that work at once, in all processes. */
    public long workers() {
        return number(Axis.THREADS) * processes();
    }

    /** Whether more threads than those may share each message. */
    boolean hasHelpers() {
        return !isBenchmark() && get(Axis.PROVIDER).equals(Providers.PARALLEL_NAME);
    }

    /** The axis on which the two sides of a comparison differ. */
    public String sideAxis() {
        return isBenchmark() ? Axis.OLD_OR_NEW : Axis.PROVIDER;
    }

    /** What those two have in common. */
    public Key withoutSide() {
        return without(List.of(sideAxis()));
    }

    /** For the names of a cell's files: what is measured, and the side or provider. Cells may share one. */
    public String stem() {
        String name = Words.joined("-", get(isBenchmark() ? JmhRow.BENCHMARK : Axis.ALGORITHM), get(sideAxis()));
        return name.substring(Math.max(0, name.length() - MAX_STEM_LENGTH)).replaceAll("[^A-Za-z0-9.-]", "_");
    }

    /** The cell of one method of this {@code @Group}. */
    Key member(String method) {
        return with(JmhRow.BENCHMARK, get(JmhRow.BENCHMARK) + ":" + method);
    }

    public boolean isMember() {
        return get(JmhRow.BENCHMARK).contains(":");
    }

    /** The cell whose forks measure this one: that of its group, or itself. */
    public Key owner() {
        return isMember() ? with(JmhRow.BENCHMARK, get(JmhRow.BENCHMARK).replaceFirst("(?s):.*", "")) : this;
    }

    public Key with(String axis, Object value) {
        Map<String, String> changed = new LinkedHashMap<>(values);
        changed.put(axis, axis.equals(Axis.SIZE) ? Long.toString(Sizes.parse(value.toString())) : value.toString());
        return new Key(changed);
    }

    public Key only(Collection<String> axes) {
        Map<String, String> kept = new LinkedHashMap<>(values);
        kept.keySet().retainAll(axes);
        return new Key(kept);
    }

    public Key without(Collection<String> axes) {
        Map<String, String> kept = new LinkedHashMap<>(values);
        kept.keySet().removeAll(axes);
        return new Key(kept);
    }

    /** Whether this key agrees with the filter on all of the filter's axes. */
    public boolean matches(Key filter) {
        return values.entrySet().containsAll(filter.values.entrySet());
    }

    @Override
    public String toString() {
        return values.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + entry.getValue())
                .collect(Collectors.joining(","));
    }
}
