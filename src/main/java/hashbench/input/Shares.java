package hashbench.input;

import hashbench.result.Axis;
import hashbench.result.Fork;
import hashbench.result.Run;
import hashbench.result.Setup;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Joins the shares that ranks measured apart into one run. */
record Shares(List<Run> runs) {
    /** Whether they are from one kind of machine, and so may be joined. */
    boolean areAlike() {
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
                first.setup().settings(),
                all(run -> run.setup().cells()).stream()
                        .sorted(Comparator.comparingLong(cell -> cell.number(Axis.SIZE)))
                        .toList(),
                all(run -> run.setup().algorithms()),
                all(run -> run.setup().payloads()),
                all(run -> run.setup().libraries()),
                all(run -> run.setup().jvms()),
                null,
                null);
        return first.withId(first.id() + "-joined")
                .withComplete(true)
                .withSetup(setup)
                .withNotes(all(Run::notes))
                .withGaps(all(Run::gaps))
                .withForks(forks);
    }

    private <T> List<T> all(Function<Run, List<T>> part) {
        return runs.stream().flatMap(run -> part.apply(run).stream()).distinct().toList();
    }
}
