package hashbench.compare;

import hashbench.input.Input;
import hashbench.input.Inputs;
import hashbench.input.Job;
import hashbench.result.Axis;
import hashbench.result.JmhFile;
import hashbench.result.Key;
import hashbench.result.Results;
import hashbench.result.Run;
import hashbench.result.Schedule;
import hashbench.result.Shard;
import hashbench.stats.Basis;
import hashbench.support.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;

/**
 * Old against new, cell by cell.
 *
 * @param threshold 0.05 for 5%
 * @param changes the worst first
 * @param caveats what else may explain a difference
 */
public record Comparison(
        Inputs inputs, String oldName, String newName, double threshold, List<Change> changes, List<String> caveats) {

    /** The two sides of a run that measures both: providers, or values of {@link Axis#OLD_OR_NEW}. */
    public static final String OLD = "old";

    public static final String NEW = "new";

    /** Where each run has one value on these axes, cells match whatever it is, and a caveat tells of a difference. */
    private static final List<String> CIRCUMSTANCES = List.of(Axis.PAYLOAD, Axis.JVM, Axis.JVM_ARGS);

    /** The comparison that wrote these results, if one did. */
    public static Optional<Comparison> storedIn(Results results) {
        List<Input<Run>> runs = results.runs().stream()
                .map(run -> new Input<>("the run of " + run.started(), run))
                .toList();
        List<Input<JmhFile>> files = results.imports().stream()
                .map(file -> new Input<>(file.file(), file))
                .toList();
        return Optional.ofNullable(results.threshold()).map(threshold -> switch (runs.size()) {
            case 0 -> ofImports(files.get(0), files.get(1), threshold);
            case 1 -> within(runs.get(0).content(), threshold);
            default -> ofRuns(runs.get(0), runs.get(1), threshold);
        });
    }

    /** Of {@link #OLD} and {@link #NEW} in one run, pair by pair where they took turns. */
    public static Comparison within(Run run, double threshold) {
        String axis = run.setup().cells().get(0).sideAxis();
        // In JMH's own order the two sides are as far apart as two stored runs.
        Set<Key> disturbed = run.setup().settings().schedule() == Schedule.SEQUENTIAL ? run.disturbedCells() : Set.of();
        Function<String, Side> side = name -> Side.of(run, Key.EMPTY.with(axis, name), List.of(axis), disturbed);
        int pairs = run.setup().judging().map(Shard.Judging::pairs).orElse(0);
        List<Change> changes = new Matchup(side.apply(OLD), side.apply(NEW), true, threshold, pairs).changes();
        Origins origins = new Origins(run.setup());
        return new Comparison(
                Inputs.of("run", List.of(run)),
                origins.name(OLD),
                origins.name(NEW),
                threshold,
                changes,
                Stream.concat(run.notes().stream(), origins.caveats().stream()).toList());
    }

    /** Of the ranks that shared it. It is refused unless all have finished, and on the same code. */
    public static Comparison ofRanks(Job job) {
        job.shortfall().ifPresent(shortfall -> {
            throw new BadInputException("there are no verdicts yet: " + shortfall);
        });
        Run whole = job.whole()
                .orElseThrow(
                        () -> new BadInputException(
                                "these ranks did not compare the same code, so there are no verdicts. Run all of them again on one commit, with another --out."))
                .content();
        long machines = job.ranks().stream()
                .map(rank -> rank.content().host().cpu())
                .distinct()
                .count();
        return within(
                machines == 1
                        ? whole
                        : whole.withNote(
                                "the ranks ran on " + machines
                                        + " kinds of CPU. Each ratio is from one machine, but the times of two cells may not be."),
                job.judging().orElseThrow().threshold());
    }

    /** Of two stored runs, by Welch's test. */
    public static Comparison ofRuns(Input<Run> before, Input<Run> after, double threshold) {
        List<String> ignored = CIRCUMSTANCES.stream()
                // A benchmark may have a parameter of that name.
                .filter(axis -> !(axis.equals(Axis.PAYLOAD) && before.content().ofBenchmarks()))
                .filter(axis -> {
                    Set<String> old = Caveats.names(before.content(), axis);
                    Set<String> current = Caveats.names(after.content(), axis);
                    return old.size() == 1 && current.size() == 1 && !old.equals(current);
                })
                .toList();
        Function<Run, Side> side = run -> Side.of(run, Key.EMPTY, ignored, run.disturbedCells());
        return new Comparison(
                Inputs.NONE.withRuns(sides(before, after)),
                before.name(),
                after.name(),
                threshold,
                new Matchup(side.apply(before.content()), side.apply(after.content()), false, threshold, 0).changes(),
                Caveats.between(before.content(), after.content()));
    }

    /** Of two JMH files, by Welch's test. */
    public static Comparison ofImports(Input<JmhFile> before, Input<JmhFile> after, double threshold) {
        Side old = Side.of(before.content(), RowMatcher.between(before.content(), after.content()));
        List<Change> changes = new Matchup(old, Side.of(after.content(), Map.of()), false, threshold, 0).changes();
        List<String> caveats = new ArrayList<>(Caveats.between(before.content(), after.content()));
        if (changes.stream()
                .filter(change -> change.verdict() != Verdict.MISSING)
                .flatMap(change -> change.sides().stream())
                .anyMatch(row -> row.main().basis() == Basis.ITERATIONS)) {
            caveats.add("rows without data from two forks are judged by JMH's own 99.9% error, which misses how much"
                    + " JVMs differ. Run JMH with -f 5 -rf json.");
        }
        return new Comparison(
                Inputs.NONE.withImports(sides(before, after)),
                before.name(),
                after.name(),
                threshold,
                changes,
                caveats);
    }

    private static <T> List<Input<T>> sides(Input<T> before, Input<T> after) {
        return List.of(new Input<>(OLD, before.content()), new Input<>(NEW, after.content()));
    }

    public List<Change> with(Verdict verdict) {
        return changes.stream().filter(change -> change.verdict() == verdict).toList();
    }

    /** The cells that have no verdict, and may hide a regression. */
    public List<Change> risky() {
        return changes.stream().filter(change -> change.risk().isPresent()).toList();
    }

    /** The cells that both sides have. */
    public List<Change> common() {
        return changes.stream()
                .filter(change -> change.verdict() != Verdict.MISSING)
                .toList();
    }

    /** What to store, so that {@link #storedIn} gives it again. */
    public Results results() {
        return inputs.results().judgedAt(threshold);
    }

    /** The cells whose garbage is shown to have grown by more than the threshold. */
    public List<Change> withMoreGarbage() {
        return common().stream()
                .filter(change -> new Garbage(change).grewBeyond(threshold))
                .toList();
    }

    /** Whether it is known of every compared cell what it allocates. */
    public boolean knowsGarbage() {
        return common().stream().allMatch(change -> change.cell().isMember() || new Garbage(change).isKnown());
    }

    /** The geometric mean of the time ratios. Missing cells have no part in it. */
    public double overallTimeRatio() {
        return StatUtils.geometricMean(common().stream()
                .mapToDouble(change -> change.timeRatio().orElseThrow().value())
                .toArray());
    }
}
