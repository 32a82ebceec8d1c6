package hashbench.plan;

import hashbench.compare.Comparison;
import hashbench.project.OldTree;
import hashbench.result.Goal;
import hashbench.result.Schedule;
import hashbench.result.Settings;
import hashbench.support.BadInputException;
import hashbench.support.Privacy;
import hashbench.usercode.ArgumentKind;
import hashbench.usercode.Sides;
import hashbench.usercode.SourceHash;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plans {@code compare OLD NEW}: two hashes, or two sets of benchmarks. A threshold of 0.05 is 5%. */
public record OldAndNew(Request request, Builds.Pair pair, double threshold) {
    /** What two versions of a hash of its own are both called. */
    private static final String OWN = "own";

    /** Fewer give no verdict even on a gross regression. Only a budget that the user chose may cut them short. */
    private static final int FEWEST_FORKS = 4;

    /** JMH's own order has no rounds to add. There, so many forks of hashes take about a minute. */
    private static final int FORKS_IN_SEQUENCE = 40;

    private static final int MOST_FORKS = 15;

    /** {@code tell} hears of builds. */
    public Plan ofBenchmarks(Consumer<String> tell) {
        requireOnly(
                Stream.concat(
                        OptionTable.BENCH.stream(), Stream.of(OptionTable.OLD_CLASSPATH, OptionTable.NEW_CLASSPATH)),
                ArgumentKind.BENCHMARKS);
        Sides sides = new Builds(request, tell).sidesOf(pair);
        List<BenchmarkCell> cells = BenchmarkCells.ofTwo(request, sides);
        return SuiteBudget.fit(
                        plan(StoredCommand.of(request), settings(cells, FEWEST_FORKS, SuiteBudget.LEAST_NANOS), cells))
                .withNotes(sides.old().and(sides.current()).notes().stream()
                        .distinct()
                        .toList());
    }

    /** The stored command begins with the source, unless it has two. Only a profile has a use for the names of the files that changed. */
    private Plan plan(List<String> options, Settings settings, List<? extends Measurable> cells) {
        Stream<String> source =
                pair.tree().stream().map(tree -> Privacy.lastName(pair.after().toString()));
        return Planner.plan(request, Stream.concat(source, options.stream()).toList(), settings, cells)
                .withRevisions(pair.tree()
                        .map(OldTree::revisions)
                        .map(all -> OptionTable.PROFILE.isIn(request) ? all : all.withoutFiles()));
    }

    public Plan ofHashes() {
        requireOnly(Stream.concat(OptionTable.RUN.stream(), Stream.of(OptionTable.BUILD)), ArgumentKind.HASH);
        Path before = pair.before();
        Path after = pair.after();
        List<Named> sides = List.of(side(Comparison.OLD, before), side(Comparison.NEW, after));
        List<Cell> cells = underOneName(Cells.of(request, Contenders.among(request, sides)));
        long fitting = FORKS_IN_SEQUENCE
                / Math.max(1, cells.stream().filter(Cell::isOffered).count());
        Settings settings = settings(cells, (int) Math.max(FEWEST_FORKS, Math.min(MOST_FORKS, fitting)), null);
        boolean timeChosen = OptionTable.TIME.isIn(request) || OptionTable.LOOPS.isIn(request);
        // So that `run` could repeat it.
        Request asRun = request.with(OptionTable.LIBRARY, Comparison.OLD + "=" + before, Comparison.NEW + "=" + after)
                .with(OptionTable.PROVIDERS, Comparison.OLD + "," + Comparison.NEW);
        return plan(
                StoredCommand.of(asRun),
                timeChosen ? settings : settings.withTimeNanos(RunSettings.BRIEF_NANOS),
                cells);
    }

    private static Named side(String name, Path file) {
        return new Named(file.toString(), name, file.toString());
    }

    private void requireOnly(Stream<Option<?>> options, ArgumentKind kind) {
        List<String> allowed = options.map(Option::name).toList();
        for (String option : request.options().keySet()) {
            if (!allowed.contains(option)) {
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
                    (own.get(0).provider().name().equals(Comparison.OLD) ? pair.before() : pair.after())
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
                                Optional.of(new Goal(SuiteBudget.LEAST_NANOS, null, threshold, patienceNanos)))
                        .withForks(FEWEST_FORKS);
    }
}
