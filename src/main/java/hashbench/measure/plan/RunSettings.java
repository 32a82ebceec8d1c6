package hashbench.measure.plan;

import hashbench.measure.Names;
import hashbench.measure.Request;
import hashbench.result.Axis;
import hashbench.result.Key;
import hashbench.result.Settings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the options that hold for every cell of a run. */
public final class RunSettings {
    private RunSettings() {}

    public static Settings of(Request request, List<Cell> cells) {
        boolean quick = OptionTable.QUICK.isIn(request);
        return new Settings(
                OptionTable.FORKS.find(request).orElse(quick ? 3L : 5L).intValue(),
                OptionTable.SCHEDULE.get(request),
                time(request, quick),
                OptionTable.WARMUP.get(request).orElse(null),
                OptionTable.SEED.get(request),
                OptionTable.COUNTERS.isIn(request),
                OptionTable.BASELINE
                        .find(request)
                        .map(text -> baseline(text, cells))
                        .orElse(Key.EMPTY));
    }

    private static @Nullable Long time(Request request, boolean quick) {
        if (OptionTable.LOOPS.isIn(request)) {
            if (OptionTable.TIME.isIn(request)) {
                throw OptionTable.TIME.refusal(
                        "--loops and --time both say how much to measure. Give one of them.", OptionTable.LOOPS);
            }
            return null;
        }
        long nanos = OptionTable.TIME.find(request).orElse(quick ? 200_000_000L : 1_000_000_000L);
        if (nanos == 0) {
            throw OptionTable.TIME.refusal("--time 0 would measure nothing. Give a time such as 500ms.");
        }
        return nanos;
    }

    /** Each item is {@code axis=value}, or the bare name of a provider or an algorithm. */
    private static Key baseline(String text, List<Cell> cells) {
        List<Key> offered =
                cells.stream().filter(Cell::isOffered).map(Cell::key).toList();
        Key filter = Key.EMPTY;
        for (String item : OptionValues.split(OptionTable.BASELINE.name(), text)) {
            String[] parts = item.split("=", 2);
            String value = parts[parts.length - 1];
            boolean provider =
                    offered.stream().anyMatch(key -> key.get(Axis.PROVIDER).equals(value));
            String axis = parts.length == 2
                    ? Names.choose("axis", parts[0], Axis.ALL, name -> name)
                    : provider ? Axis.PROVIDER : Axis.ALGORITHM;
            filter = filter.with(
                    axis, axis.equals(Axis.ALGORITHM) ? Names.algorithm(value).id() : value);
        }
        Key baseline = filter;
        if (offered.stream().noneMatch(key -> key.matches(baseline))) {
            throw OptionTable.BASELINE.refusal(
                    "--baseline " + text + " is not among the cells to measure. Add it to the run, or choose another.");
        }
        return baseline;
    }
}
