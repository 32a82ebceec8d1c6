package hashbench.plan;

import hashbench.digest.Algorithm;
import hashbench.result.Axis;
import hashbench.result.JmhRow;
import hashbench.result.Key;
import hashbench.support.Names;
import hashbench.support.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads {@code --baseline}. Each item is {@code axis=value}, or the bare name of a provider, an algorithm or a benchmark. */
final class Baseline {
    private Baseline() {}

    /** Empty if it is not given. */
    static Key of(Request request, List<? extends Measurable> cells) {
        List<Key> offered = cells.stream()
                .filter(Measurable::isOffered)
                .map(Measurable::key)
                .toList();
        return OptionTable.BASELINE
                .find(request)
                .map(text -> of(text, offered, cells))
                .orElse(Key.EMPTY);
    }

    private static Key of(String text, List<Key> offered, List<? extends Measurable> cells) {
        boolean benchmarks = offered.stream().anyMatch(Key::isBenchmark);
        Map<String, String> values = new LinkedHashMap<>();
        for (String item : OptionValues.split(OptionTable.BASELINE.name(), text)) {
            String[] parts = item.split("=", 2);
            Optional<String> axis = parts.length == 2 ? Optional.of(parts[0]) : Optional.empty();
            String value = parts[parts.length - 1];
            values.putAll((benchmarks ? ofBenchmark(axis, value, offered) : ofHash(axis, value, offered)).values());
        }
        values.replaceAll((axis, typed) -> cells.stream()
                .flatMap(cell -> cell instanceof BenchmarkCell benchmark
                        ? benchmark.shown(axis, typed).stream()
                        : Stream.empty())
                .findFirst()
                .orElse(typed));
        Key baseline = new Key(values);
        if (offered.stream().noneMatch(key -> key.matches(baseline))) {
            throw OptionTable.BASELINE.refusal(
                    "--baseline " + text + " is not among the cells to measure. Add it to the run, or choose another.");
        }
        return baseline;
    }

    private static Key ofHash(Optional<String> typedAxis, String value, List<Key> offered) {
        String axis = typedAxis
                .map(typed -> Names.choose("axis", typed, Axis.ALL, name -> name))
                .orElse(has(offered, Axis.PROVIDER, value) ? Axis.PROVIDER : Axis.ALGORITHM);
        return Key.EMPTY.with(
                axis,
                axis.equals(Axis.ALGORITHM) && !has(offered, axis, value)
                        ? Algorithm.named(value).id()
                        : value);
    }

    private static boolean has(List<Key> keys, String axis, String value) {
        return keys.stream().anyMatch(key -> key.get(axis).equals(value));
    }

    /** A benchmark's name may lack its package, or its class too. */
    private static Key ofBenchmark(Optional<String> typedAxis, String value, List<Key> offered) {
        List<String> axes = Axis.allOf(offered);
        String axis = typedAxis
                .map(typed -> Names.choose("axis", typed, axes, name -> name))
                .orElse(JmhRow.BENCHMARK);
        List<String> named = offered.stream()
                .map(key -> key.get(JmhRow.BENCHMARK))
                .filter(name -> axis.equals(JmhRow.BENCHMARK) && ("." + name).endsWith("." + value))
                .distinct()
                .toList();
        if (named.size() > 1) {
            throw OptionTable.BASELINE.refusal(
                    "--baseline " + value + " is ambiguous. Give one of " + Words.some(named) + ".");
        }
        return new Key(Map.of(axis, named.isEmpty() ? value : named.get(0)));
    }
}
