package hashbench.plan;

import hashbench.plan.witness.Evidence;
import hashbench.result.Fork;
import hashbench.result.Gap;
import hashbench.result.Key;
import hashbench.result.Run;
import hashbench.result.Settings;
import hashbench.result.Setup.Revisions;
import hashbench.result.Shard;
import hashbench.result.benchmark.Manner;
import hashbench.turns.Barrier;
import hashbench.turns.Group;
import hashbench.turns.Load;
import hashbench.turns.Timetable;
import hashbench.turns.code.BenchmarkCode;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * A request that has been checked and multiplied out. Nothing has been measured or written yet.
 *
 * @param command as a result stores it
 * @param memoryBytes what all live forks together may take
 * @param team the ranks that take every turn together with this one
 * @param edited a lecturer's copy of the benchmark of hashes, which runs in place of ours
 * @param notes what was found out while its code was built
 * @param revisions of a comparison with a commit
 */
@RecordBuilder
public record Plan(
        List<String> command,
        boolean profile,
        Settings settings,
        List<Measurable> cells,
        long memoryBytes,
        Optional<Shard> shard,
        Optional<Barrier> team,
        Optional<BenchmarkCode> edited,
        List<String> notes,
        Optional<Revisions> revisions)
        implements PlanBuilder.With {
    /** The same plan with only the offered cells that pass the test. */
    public Plan keeping(Predicate<Key> test) {
        return withCells(offered(Measurable.class).stream()
                .filter(cell -> test.test(cell.key()))
                .toList());
    }

    /** The same plan with these cells in place of those that have their keys. */
    public Plan replacing(List<? extends Measurable> changed) {
        Map<Key, Measurable> byKey = changed.stream().collect(Collectors.toMap(Measurable::key, cell -> cell));
        return withCells(
                cells.stream().map(cell -> byKey.getOrDefault(cell.key(), cell)).toList());
    }

    public <T extends Measurable> List<T> cellsOf(Class<T> kind) {
        return cells.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** Those that will get forks. */
    public <T extends Measurable> List<T> offered(Class<T> kind) {
        return cellsOf(kind).stream().filter(Measurable::isOffered).toList();
    }

    public List<Key> offeredKeys() {
        return offered(Measurable.class).stream().map(Measurable::key).toList();
    }

    /** The groups that are still to run, given the forks that are done. */
    public List<Group> groups(List<Fork> done) {
        return Timetable.of(loads(), settings, memoryBytes, done);
    }

    /** Of the rounds. A benchmark that awaits its witness is taken to pass. */
    public List<Load> loads() {
        return offered(Measurable.class).stream()
                .map(cell -> cell instanceof BenchmarkCell benchmark
                                && benchmark.approach().manner() == Manner.WITNESS
                        ? benchmark.withApproach(
                                new Evidence(benchmark.leeway(), settings, List.of(), List.of(), false).hoped())
                        : cell)
                .map(Measurable::load)
                .toList();
    }

    /** Those that are due, each in a group of its own. */
    public List<Group> witnesses(List<Gap> gaps) {
        return without(
                gaps,
                offered(Measurable.class).stream()
                        .map(cell -> new Group(1, List.of(cell.load())))
                        .filter(Group::isWitness)
                        .toList());
    }

    /** What a stored run has left undone of the rounds that it began. Those that a comparison added were for some cells only, so it chooses anew. */
    public List<Group> leftOf(Run run) {
        Settings begun = run.setup().settings();
        boolean addedForAll =
                begun.goal() != null && begun.goal().threshold() == null && begun.forks() > settings.forks();
        return without(run.gaps(), withSettings(addedForAll ? begun : settings).groups(run.forks()));
    }

    private static List<Group> without(List<Gap> gaps, List<Group> groups) {
        return groups.stream()
                .map(group -> group.without(gaps))
                .filter(group -> !group.cells().isEmpty())
                .toList();
    }
}
