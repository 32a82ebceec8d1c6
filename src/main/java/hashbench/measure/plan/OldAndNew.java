package hashbench.measure.plan;

import hashbench.digest.source.SourceHash;
import hashbench.measure.Request;
import hashbench.measure.code.Kind;
import hashbench.result.BadInputException;
import hashbench.result.Goal;
import hashbench.result.Schedule;
import hashbench.result.Settings;
import hashbench.result.compare.Comparison;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns {@code compare OLD NEW} into the cells and the request that measure both: two hashes, or two sets of benchmarks. */
public record OldAndNew(Request typed, Path before, Path after, double threshold, Kind kind) {
    /** What two versions of a hash of its own are both called. */
    private static final String OWN = "own";

    /** Shorter than for {@code run}: a ratio gains more from another fork than from a longer one. */
    private static final String TIME = "200ms";

    private static final long USUAL_BUDGET_NANOS = 90_000_000_000L;

    private static final long LEAST_PATIENCE_NANOS = 60_000_000_000L;

    /** Fewer give no verdict even on a gross regression. Only a budget that the user chose may cut them short. */
    private static final int FEWEST_FORKS = 4;

    /** JMH's own order has no rounds to add. There, so many forks in all take about a minute. */
    private static final int FORKS_IN_SEQUENCE = 40;

    private static final int MOST_FORKS = 15;

    public List<? extends Measurable> cells() {
        List<Option<?>> allowed = kind == Kind.BENCHMARKS ? OptionTable.BENCH : OptionTable.RUN;
        for (String option : typed.options().keySet()) {
            if (allowed.stream().map(Option::name).noneMatch(option::equals)) {
                throw new BadInputException(option + " does not go with " + kind.description() + ". Leave it out.");
            }
        }
        return kind == Kind.BENCHMARKS ? BenchmarkCells.ofTwo(typed, before, after) : hashes();
    }

    private List<Cell> hashes() {
        List<Cell> cells = typedHashes();
        List<Cell> own = cells.stream()
                .filter(cell -> Libraries.isOwnHash(cell.provider()))
                .toList();
        if (own.isEmpty()) {
            return cells;
        }
        if (own.stream().map(Cell::provider).distinct().count() == 1) {
            throw new BadInputException(
                    (own.get(0).provider().name().equals(Comparison.OLD) ? before : after)
                            + " is a hash of its own, and the other side is not. Say which algorithm it is, with public static final String ALGORITHM.");
        }
        return own.stream()
                .map(cell -> cell.withProvider(((SourceHash) cell.provider()).called(OWN)))
                .toList();
    }

    private List<Cell> typedHashes() {
        try {
            return Cells.of(withJars(typed.options()));
        } catch (BadInputException e) {
            // The user typed no --library, so a message about a jar must not name one.
            throw new BadInputException(String.valueOf(e.getMessage()).replaceFirst("^--library \\w+=", ""));
        }
    }

    /** With the effort that suits these cells, unless the user chose it. */
    public Request request(List<? extends Measurable> cells) {
        Map<String, List<String>> options = new LinkedHashMap<>(typed.options());
        if (leavesEffortOpen() && OptionTable.SCHEDULE.get(typed) == Schedule.SEQUENTIAL) {
            // A benchmark's forks are as long as it says.
            long fitting = kind == Kind.BENCHMARKS
                    ? 0
                    : FORKS_IN_SEQUENCE
                            / Math.max(
                                    1,
                                    cells.stream().filter(Measurable::isOffered).count());
            options.put(
                    OptionTable.FORKS.name(),
                    List.of(Long.toString(Math.max(FEWEST_FORKS, Math.min(MOST_FORKS, fitting)))));
        }
        if (kind == Kind.HASH
                && options.containsKey(OptionTable.FORKS.name())
                && !OptionTable.QUICK.isIn(typed)
                && !OptionTable.LOOPS.isIn(typed)) {
            options.putIfAbsent(OptionTable.TIME.name(), List.of(TIME));
        }
        return kind == Kind.BENCHMARKS ? new Request(options) : withJars(options);
    }

    /** {@code request} is the one above. */
    public Settings settings(Request request, List<? extends Measurable> cells) {
        return leavesEffortOpen() && !OptionTable.FORKS.isIn(request)
                ? RunSettings.of(
                                request,
                                cells,
                                Optional.of(new Goal(USUAL_BUDGET_NANOS, null, threshold, patience(cells))))
                        .withForks(FEWEST_FORKS)
                : RunSettings.of(request, cells, RunSettings.goal(request, threshold));
    }

    /** Unchanged benchmarks should take no longer than in JMH, though a minute is nobody's loss. */
    private @Nullable Long patience(List<? extends Measurable> cells) {
        double inJmh = cells.stream()
                .mapToDouble(cell -> cell instanceof BenchmarkCell benchmark
                        ? (double) benchmark.declared().forks()
                                * (double) benchmark.leeway().longer().totalNanos()
                        : 0)
                .sum();
        return kind == Kind.BENCHMARKS ? (Long) Math.max(LEAST_PATIENCE_NANOS, (long) inJmh) : null;
    }

    private boolean leavesEffortOpen() {
        return Stream.of(OptionTable.FORKS, OptionTable.QUICK, OptionTable.BUDGET)
                .noneMatch(option -> option.isIn(typed));
    }

    private Request withJars(Map<String, List<String>> others) {
        Map<String, List<String>> options = new LinkedHashMap<>(others);
        options.put(OptionTable.LIBRARY.name(), List.of(Comparison.OLD + "=" + before, Comparison.NEW + "=" + after));
        options.put(OptionTable.PROVIDERS.name(), List.of(Comparison.OLD + "," + Comparison.NEW));
        return new Request(options);
    }
}
