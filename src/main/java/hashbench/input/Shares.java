package hashbench.input;

import hashbench.result.Axis;
import hashbench.result.Fork;
import hashbench.result.Run;
import hashbench.result.Settings;
import hashbench.result.Setup;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Joins the shares that ranks measured apart into one run. */
record Shares(List<Run> runs) {
    /** Whether they may be joined: if they are from one kind of machine, or compared the same code. */
    boolean areAlike() {
        // Both sides of a pair are on one rank, so its ratio holds on whatever machine.
        if (runs.get(0).setup().judging().isPresent()) {
            return runs.stream().map(run -> run.setup().judging()).distinct().count() == 1;
        }
        return runs.stream()
                        .filter(run -> !run.setup().cells().isEmpty())
                        .map(run -> List.of(
                                run.host().cpu(),
                                run.host().cores(),
                                run.host().os(),
                                run.setup().jvms(),
                                run.setup().libraries(),
                                run.versions()))
                        .distinct()
                        .count()
                <= 1;
    }

    Run joined() {
        // An idle rank may be on any machine.
        Run first = runs.stream()
                .filter(run -> !run.setup().cells().isEmpty())
                .findFirst()
                .orElse(runs.get(0));
        // Forks with the same group number count as having taken turns, so each rank gets its own numbers.
        List<Fork> forks = runs.stream()
                .flatMap(run -> run.forks().stream()
                        .map(fork ->
                                fork.withGroup(fork.group() * Job.shardOf(run).ranks()
                                        + Job.shardOf(run).rank())))
                .toList();
        Setup setup = new Setup(
                first.setup().command(),
                settingsFrom(first),
                all(run -> run.setup().cells()).stream()
                        .sorted(Comparator.comparingLong(cell -> cell.isBenchmark() ? 0 : cell.number(Axis.SIZE)))
                        .toList(),
                all(run -> run.setup().algorithms()),
                all(run -> run.setup().payloads()),
                all(run -> run.setup().libraries()),
                all(run -> run.setup().jvms()),
                null,
                null,
                first.setup().revisions());
        return first.withId(first.id() + "-joined")
                .withComplete(true)
                .withSetup(setup)
                .withNotes(all(Run::notes))
                .withGaps(all(Run::gaps))
                .withForks(forks)
                .withAside(all(Run::aside));
    }

    /** Where rounds were added, each rank has its own number of them. */
    private Settings settingsFrom(Run first) {
        return first.setup()
                .settings()
                .withForks(runs.stream()
                        .mapToInt(run -> run.setup().settings().forks())
                        .max()
                        .orElseThrow());
    }

    private <T> List<T> all(Function<Run, List<T>> part) {
        return runs.stream().flatMap(run -> part.apply(run).stream()).distinct().toList();
    }
}
