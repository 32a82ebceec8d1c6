package hashbench.measure;

import hashbench.digest.source.UserFile;
import hashbench.host.Memory;
import hashbench.measure.code.Kind;
import hashbench.measure.plan.BenchmarkCell;
import hashbench.measure.plan.BenchmarkCells;
import hashbench.measure.plan.Cell;
import hashbench.measure.plan.Cells;
import hashbench.measure.plan.ForkFlags;
import hashbench.measure.plan.Measurable;
import hashbench.measure.plan.OldAndNew;
import hashbench.measure.plan.OptionTable;
import hashbench.measure.plan.RunSettings;
import hashbench.measure.plan.StoredCommand;
import hashbench.result.Key;
import hashbench.result.Settings;
import hashbench.result.Sizes;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Checks a request and multiplies out its axes. Whatever can be refused is refused here, before any measuring. */
public final class Planner {
    private Planner() {}

    /**
     * Returns the plan for a request.
     *
     * @throws BadInputException if an option is wrong, or the plan cannot run on this machine
     */
    public static Plan plan(Request request) {
        return plan(request, List.of(), Cells.of(request));
    }

    /** The same for a part of a study. It keeps only the wanted cells, and a {@code --library} takes Bouncy Castle's place. */
    public static Plan planPart(Request request, Predicate<Key> wanted) {
        List<Cell> cells = Cells.replacing(request, wanted);
        return plan(request, List.of(), cells).keeping(cell -> true);
    }

    /** The same for a user's JMH benchmarks, in Java files, folders and jars. */
    public static Plan planBenchmarks(Request request, List<Path> sources) {
        List<BenchmarkCell> cells = BenchmarkCells.of(request, sources);
        Stream<String> names = cells.get(0).source().sources().stream().map(UserFile::name);
        return plan(request, Stream.concat(Stream.of("bench"), names).toList(), cells);
    }

    /** The same for two jars or hashes in source form, as the providers {@code old} and {@code new}. A threshold of 0.05 is 5%. */
    public static Plan planComparison(Request request, Path before, Path after, double threshold) {
        return plan(new OldAndNew(request, before, after, threshold, Kind.HASH));
    }

    /** The same for two versions of a user's JMH benchmarks. */
    public static Plan planBenchmarkComparison(Request request, Path before, Path after, double threshold) {
        return plan(new OldAndNew(request, before, after, threshold, Kind.BENCHMARKS));
    }

    private static Plan plan(OldAndNew sides) {
        List<? extends Measurable> cells = sides.cells();
        Request whole = sides.request(cells);
        return plan(
                whole, purpose(whole, List.of(), Optional.of(sides.threshold())), sides.settings(whole, cells), cells);
    }

    /** {@code lead} is what the stored command has before its options. */
    private static Plan plan(Request request, List<String> lead, List<? extends Measurable> cells) {
        Settings settings = RunSettings.of(request, cells, RunSettings.goal(request, null));
        return plan(request, purpose(request, lead, Optional.empty()), settings, cells);
    }

    private static Plan.Purpose purpose(Request request, List<String> lead, Optional<Double> threshold) {
        return new Plan.Purpose(
                Stream.concat(lead.stream(), StoredCommand.of(request).stream()).toList(),
                OptionTable.PROFILE.isIn(request),
                threshold);
    }

    private static Plan plan(
            Request request, Plan.Purpose purpose, Settings settings, List<? extends Measurable> cells) {
        long memory = OptionTable.MEMORY.find(request).orElseGet(Memory::forForks);
        Plan plan = new Plan(purpose, settings, List.copyOf(cells), memory);
        // What a benchmark needs is only a guess, so one that seems too large runs alone.
        plan.offeredHashes().forEach(cell -> checkFits(cell, memory));
        return plan;
    }

    private static void checkFits(Cell cell, long memory) {
        if (ForkFlags.footprint(cell) > memory) {
            throw OptionTable.SIZES.refusal(
                    cell.algorithm().id() + " at " + Sizes.format(cell.size()) + " in " + cell.processes()
                            + (cell.processes() == 1 ? " process" : " processes") + " needs about "
                            + (ForkFlags.footprint(cell) >> 20) + " MiB, and "
                            + (memory >> 20)
                            + " MiB is available. Use a smaller size or fewer processes, or allow more with --memory.",
                    OptionTable.PROCESSES);
        }
    }
}
