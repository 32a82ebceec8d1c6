package hashbench.plan;

import hashbench.compare.Comparison;
import hashbench.result.Goal;
import hashbench.result.Schedule;
import hashbench.result.Settings;
import hashbench.support.BadInputException;
import hashbench.usercode.ArgumentKind;
import hashbench.usercode.SourceHash;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plans {@code compare OLD NEW}: two hashes, or two sets of benchmarks. A threshold of 0.05 is 5%. */
public record OldAndNew(Request request, Path before, Path after, double threshold) {
    /** What two versions of a hash of its own are both called. */
    private static final String OWN = "own";

    private static final long USUAL_BUDGET_NANOS = 90_000_000_000L;
    private static final long LEAST_PATIENCE_NANOS = 60_000_000_000L;

    /** Fewer give no verdict even on a gross regression. Only a budget that the user chose may cut them short. */
    private static final int FEWEST_FORKS = 4;

    /** JMH's own order has no rounds to add. There, so many forks of hashes take about a minute. */
    private static final int FORKS_IN_SEQUENCE = 40;

    private static final int MOST_FORKS = 15;

    public Plan ofBenchmarks() {
        requireOnly(OptionTable.BENCH, ArgumentKind.BENCHMARKS);
        List<BenchmarkCell> cells = BenchmarkCells.ofTwo(request, before, after);
        // Unchanged benchmarks should take no longer than in JMH, though a minute is nobody's loss.
        double inJmh = cells.stream()
                .mapToDouble(cell -> (double) cell.declared().forks()
                        * (double) cell.leeway().longer().totalNanos())
                .sum();
        return Planner.plan(
                request,
                StoredCommand.of(request),
                settings(cells, FEWEST_FORKS, Math.max(LEAST_PATIENCE_NANOS, (long) inJmh)),
                cells);
    }

    public Plan ofHashes() {
        requireOnly(OptionTable.RUN, ArgumentKind.HASH);
        List<Named> sides = List.of(side(Comparison.OLD, before), side(Comparison.NEW, after));
        List<Cell> cells = underOneName(Cells.of(request, Contenders.among(request, sides)));
        long fitting = FORKS_IN_SEQUENCE
                / Math.max(1, cells.stream().filter(Cell::isOffered).count());
        Settings settings = settings(cells, (int) Math.max(FEWEST_FORKS, Math.min(MOST_FORKS, fitting)), null);
        boolean timeChosen = OptionTable.TIME.isIn(request) || OptionTable.LOOPS.isIn(request);
        // So that `run` could repeat it.
        Request asRun = request.with(OptionTable.LIBRARY, Comparison.OLD + "=" + before, Comparison.NEW + "=" + after)
                .with(OptionTable.PROVIDERS, Comparison.OLD + "," + Comparison.NEW);
        return Planner.plan(
                request,
                StoredCommand.of(asRun),
                timeChosen ? settings : settings.withTimeNanos(RunSettings.BRIEF_NANOS),
                cells);
    }

    private static Named side(String name, Path file) {
        return new Named(file.toString(), name, file.toString());
    }

    private void requireOnly(List<Option<?>> allowed, ArgumentKind kind) {
        for (String option : request.options().keySet()) {
            if (allowed.stream().map(Option::name).noneMatch(option::equals)) {
                throw new BadInputException(option + " does not go with " + kind.description() + ". Leave it out.");
            }
        }
    }

    private List<Cell> underOneName(List<Cell> cells) {
        List<Cell> own = cells.stream()
                .filter(cell -> Libraries.isOwnHash(cell.provider()))
                .toList();
        if (own.stream().map(Cell::provider).distinct().count() == 1) {
            throw new BadInputException(
                    (own.get(0).provider().name().equals(Comparison.OLD) ? before : after)
                            + " is a hash of its own, and the other side is not. Say which algorithm it is, with public static final String ALGORITHM.");
        }
        return own.isEmpty()
                ? cells
                : own.stream()
                        .map(cell -> cell.withProvider(((SourceHash) cell.provider()).withHashName(OWN)))
                        .toList();
    }

    /** With the effort that suits a verdict, unless the user chose it. */
    private Settings settings(List<? extends Measurable> cells, int forksInSequence, @Nullable Long patienceNanos) {
        if (Stream.of(OptionTable.FORKS, OptionTable.QUICK, OptionTable.BUDGET)
                .anyMatch(option -> option.isIn(request))) {
            return RunSettings.of(request, cells, RunSettings.goal(request, threshold));
        }
        return OptionTable.SCHEDULE.get(request) == Schedule.SEQUENTIAL
                ? RunSettings.of(request, cells, Optional.empty()).withForks(forksInSequence)
                : RunSettings.of(
                                request,
                                cells,
                                Optional.of(new Goal(USUAL_BUDGET_NANOS, null, threshold, patienceNanos)))
                        .withForks(FEWEST_FORKS);
    }
}
