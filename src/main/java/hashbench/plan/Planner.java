package hashbench.plan;

import hashbench.host.Memory;
import hashbench.result.Key;
import hashbench.result.Settings;
import hashbench.support.BadInputException;
import hashbench.support.Sizes;
import hashbench.usercode.SourceHash;
import hashbench.usercode.Suite;
import hashbench.usercode.UserFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Checks a request and multiplies out its axes. Whatever can be refused is refused here, with a {@link BadInputException}, before any measuring. */
public final class Planner {
    private Planner() {}

    public static Plan plan(Request request) {
        return plan(request, List.of(), Cells.of(request));
    }

    /** For a part of a study. It keeps only the wanted cells, and a {@code --library} takes Bouncy Castle's place. */
    public static Plan planPart(Request request, Predicate<Key> wanted) {
        return plan(request, List.of(), Cells.replacing(request, wanted)).keeping(cell -> true);
    }

    /** For the code of an exercise, which is compiled already. */
    public static Plan planAmong(Request request, List<SourceHash> hashes) {
        return plan(
                request,
                List.of(),
                Cells.of(request, Contenders.among(request, Machines.of(request), new Libraries(List.copyOf(hashes)))));
    }

    /** For a user's JMH benchmarks, in Java files, folders, jars and projects. {@code tell} hears of builds. */
    public static Plan planBenchmarks(Request request, List<Path> sources, Consumer<String> tell) {
        Suite suite = new Builds(request, tell).suiteOf(sources);
        List<BenchmarkCell> cells = BenchmarkCells.of(request, suite);
        return plan(
                        request,
                        Stream.concat(
                                        Stream.of("bench"),
                                        suite.parts().stream()
                                                .flatMap(part -> part.sources().stream())
                                                .distinct()
                                                .map(UserFile::name))
                                .toList(),
                        cells)
                .withNotes(suite.notes());
    }

    /** {@code lead} is what the stored command has before its options. */
    private static Plan plan(Request request, List<String> lead, List<? extends Measurable> cells) {
        return plan(
                request,
                Stream.concat(lead.stream(), StoredCommand.of(request).stream()).toList(),
                RunSettings.of(request, cells, RunSettings.goal(request, null)),
                cells);
    }

    static Plan plan(Request request, List<String> command, Settings settings, List<? extends Measurable> cells) {
        long memory = OptionTable.MEMORY.find(request).orElseGet(Memory::forForks);
        Plan plan = new Plan(
                command,
                OptionTable.PROFILE.isIn(request),
                settings,
                List.copyOf(cells),
                memory,
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                List.of(),
                Optional.empty());
        // What a benchmark needs is only a guess, so one that seems too large runs alone.
        plan.offered(Cell.class).forEach(cell -> checkFits(cell, memory));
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
