package hashbench.measure;

import hashbench.digest.Library;
import hashbench.digest.source.SourceHash;
import hashbench.measure.plan.BenchmarkCell;
import hashbench.measure.plan.Cell;
import hashbench.measure.plan.Measurable;
import hashbench.measure.witness.Evidence;
import hashbench.result.Fork;
import hashbench.result.Key;
import hashbench.result.Run;
import hashbench.result.Settings;
import hashbench.result.Shard;
import hashbench.result.benchmark.Approach;
import hashbench.result.benchmark.Manner;
import hashbench.turns.Group;
import hashbench.turns.Load;
import hashbench.turns.Timetable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A request that has been checked and multiplied out. Nothing has been measured or written yet. */
public final class Plan {

    /**
     * What was asked for, beside the measuring itself.
     *
     * @param command as a result stores it
     * @param threshold that of a comparison
     */
    record Purpose(List<String> command, boolean profile, Optional<Double> threshold) {}

    private final Purpose purpose;
    private final Settings settings;
    private final List<Measurable> cells;
    private final long memoryBytes;
    private final Optional<Shard> shard;
    private final Optional<Team> team;

    Plan(Purpose purpose, Settings settings, List<Measurable> cells, long memoryBytes) {
        this(purpose, settings, cells, memoryBytes, Optional.empty(), Optional.empty());
    }

    private Plan(
            Purpose purpose,
            Settings settings,
            List<Measurable> cells,
            long memoryBytes,
            Optional<Shard> shard,
            Optional<Team> team) {
        this.purpose = purpose;
        this.settings = settings;
        this.cells = cells;
        this.memoryBytes = memoryBytes;
        this.shard = shard;
        this.team = team;
    }

    Plan forRank(List<Measurable> ownCells, long ownMemory, Shard ownShard, Optional<Team> ownTeam) {
        return new Plan(purpose, settings, ownCells, ownMemory, Optional.of(ownShard), ownTeam);
    }

    /** The same plan with only the offered cells that pass the test. */
    public Plan keeping(Predicate<Key> test) {
        return new Plan(
                purpose,
                settings,
                offeredCells().stream().filter(cell -> test.test(cell.key())).toList(),
                memoryBytes,
                shard,
                team);
    }

    /** The same plan with these cells in place of those that have their keys. */
    Plan with(List<? extends Measurable> changed) {
        Map<Key, Measurable> byKey = changed.stream().collect(Collectors.toMap(Measurable::key, cell -> cell));
        return new Plan(
                purpose,
                settings,
                cells.stream().map(cell -> byKey.getOrDefault(cell.key(), cell)).toList(),
                memoryBytes,
                shard,
                team);
    }

    Optional<Shard> shard() {
        return shard;
    }

    /** The ranks that take every turn together with this one. */
    Optional<Team> team() {
        return team;
    }

    public Settings settings() {
        return settings;
    }

    /** The cells that will get forks. */
    public List<Key> offeredKeys() {
        return offeredCells().stream().map(Measurable::key).toList();
    }

    /** Whether a user's jar or source does some of the hashing. */
    public boolean usesLibrary() {
        return offeredHashes().stream()
                .anyMatch(cell -> cell.provider() instanceof Library || cell.provider() instanceof SourceHash);
    }

    /** The most JVMs that will be alive at once. */
    public int mostLiveForks() {
        return groups(List.of()).stream()
                .mapToInt(group ->
                        group.cells().stream().mapToInt(Load::processes).sum())
                .max()
                .orElse(0);
    }

    /** The groups that are still to run, given the forks that are done. */
    List<Group> groups(List<Fork> done) {
        return groups(settings, done);
    }

    /** The same when a goal has added rounds. */
    List<Group> groups(Settings longer, List<Fork> done) {
        return Timetable.of(loads(), longer, memoryBytes, done);
    }

    /** Of the rounds. A benchmark that awaits its witness is taken to pass. */
    private List<Load> loads() {
        return offeredCells().stream()
                .map(cell -> cell instanceof BenchmarkCell benchmark
                                && benchmark.approach().manner() == Manner.WITNESS
                        ? benchmark.withApproach(
                                new Evidence(benchmark.leeway(), settings, List.of(), List.of(), false).hoped())
                        : cell)
                .map(Measurable::load)
                .toList();
    }

    /** Those that are due, each in a group of its own. */
    List<Group> witnessesFor(Run run) {
        return withoutGaps(witnesses(), run);
    }

    List<Group> witnesses() {
        return offeredCells().stream()
                .map(cell -> new Group(1, List.of(cell.load())))
                .filter(Group::isWitness)
                .toList();
    }

    private static List<Group> withoutGaps(List<Group> groups, Run run) {
        return groups.stream()
                .map(group -> group.without(run.gaps()))
                .filter(group -> !group.cells().isEmpty())
                .toList();
    }

    /** What a stored run has left undone of the rounds that it began. Those that a comparison added were for some cells only, so it chooses anew. */
    List<Group> leftOf(Run run) {
        Settings begun = run.setup().settings();
        boolean addedForAll =
                begun.goal() != null && begun.goal().threshold() == null && begun.forks() > settings.forks();
        return withoutGaps(groups(addedForAll ? begun : settings, run.forks()), run);
    }

    Purpose purpose() {
        return purpose;
    }

    /** The cells of one kind. */
    <T extends Measurable> List<T> cellsOf(Class<T> kind) {
        return cells.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    List<Cell> offeredHashes() {
        return cellsOf(Cell.class).stream().filter(Cell::isOffered).toList();
    }

    List<BenchmarkCell> offeredBenchmarks() {
        return cellsOf(BenchmarkCell.class).stream()
                .filter(BenchmarkCell::isOffered)
                .toList();
    }

    /** How each of a user's benchmarks will be measured if its witness finds nothing. */
    public List<Approach> approaches() {
        return loads().stream().flatMap(load -> load.approach().stream()).toList();
    }

    List<Measurable> cells() {
        return cells;
    }

    List<Measurable> offeredCells() {
        return cells.stream().filter(Measurable::isOffered).toList();
    }

    /** What all live forks together may take. */
    long memoryBytes() {
        return memoryBytes;
    }
}
