package hashbench.cli;

import hashbench.cli.console.ExitStatus;
import hashbench.cluster.Rank;
import hashbench.cluster.Together;
import hashbench.measure.Agenda;
import hashbench.measure.MachineLock;
import hashbench.result.ResultFile;
import hashbench.result.Results;
import hashbench.result.Run;
import hashbench.support.BadInputException;
import hashbench.support.ShellCommand;
import hashbench.turns.Platform;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Takes any {@link Agenda} to a folder with its result: the checks, the lock, resuming, ranks and progress. */
final class Driver {
    /** Among the common options in the help. */
    static final int OUT_ORDER = 7;

    static final String SHARD_HELP =
            "For clusters: be process I (from 0) of N, called a rank, and measure its share into a shared --out. auto asks mpirun or Slurm; auto/N asks GNU Parallel.";

    /** Reports on the finished runs, and returns the exit status. */
    interface Answer {
        int give(List<Run> runs, Path folder) throws IOException;
    }

    @Option(names = "--out", paramLabel = "DIR", order = OUT_ORDER, description = OutputFolder.HELP)
    @Nullable
    Path out;

    @Option(names = "--dry-run", order = 101, description = "Show the plan and its duration only.")
    boolean dryRun;

    @Option(names = "--resume", order = 102, description = "Finish the run in --out, and try again what failed.")
    boolean resume;

    Platform platform = Platform.REAL;

    /** Measures, and reports on the runs. */
    int drive(Agenda agenda, Output output) throws IOException {
        return drive(agenda, Optional.empty(), output, output::publish);
    }

    /** A rank has its own folder within {@code --out}, and always goes on where an earlier try of it stopped. */
    int drive(Agenda agenda, Optional<Rank> rank, Output output, Answer answer) throws IOException {
        if (rank.isEmpty()) {
            checkOut();
        }
        if (dryRun) {
            List<Run> earlier = resume && rank.isEmpty() ? storedRuns() : List.of();
            PlanText.print(agenda.resuming(earlier), earlier, output);
            return ExitStatus.DONE;
        }
        Optional<Path> ranks = rank.map(own -> givenFolder().resolve(own.folder()))
                .map(own -> Files.exists(own.resolve(ResultFile.NAME)) ? own : OutputFolder.create(own));
        boolean together = agenda.items().stream().anyMatch(item -> item.step() instanceof Together);
        // Held while the charts are drawn too, since that would disturb a waiting run's first round.
        MachineLock lock = together
                ? MachineLock.share(givenFolder().toRealPath().toString(), output.err()::println)
                : MachineLock.acquire(output.err()::println);
        try (lock) {
            // Only now: the run that we waited for may have written to the same folder.
            Path folder = ranks.orElseGet(() -> resume ? givenFolder() : OutputFolder.create(out));
            List<Run> earlier = Files.exists(folder.resolve(ResultFile.NAME)) || (resume && rank.isEmpty())
                    ? storedIn(folder)
                    : List.of();
            rank.ifPresent(own -> output.tell("Rank " + own.index() + " of " + own.count() + "."));
            String hint = together
                    ? "The other ranks will stop too."
                    : rank.isPresent()
                            ? "To go on, run this rank again."
                            : "To go on, repeat the command with --resume --out "
                                    + ShellCommand.quote(folder.toString());
            Agenda resumed = agenda.resuming(earlier);
            ProgressDisplay progress = new ProgressDisplay(resumed, earlier, hint, output);
            List<Run> runs = resumed.run(together ? List.of() : earlier, folder, progress::of, platform);
            progress.clear();
            return answer.give(runs, folder);
        }
    }

    /** A build would disturb a run on this machine, and ranks on other machines must not build one shared tree at once. */
    <T> T planning(boolean builds, Optional<Rank> rank, Output output, IOSupplier<T> planner) throws IOException {
        if (!builds) {
            return planner.get();
        }
        if (rank.isEmpty()) {
            checkOut();
        }
        MachineLock lock = MachineLock.acquire(output.err()::println);
        try (lock;
                FileChannel shared = rank.isEmpty() || dryRun
                        ? null
                        : FileChannel.open(
                                Files.createDirectories(givenFolder()).resolve(".building"),
                                StandardOpenOption.CREATE,
                                StandardOpenOption.WRITE)) {
            if (shared != null) {
                shared.lock();
            }
            return planner.get();
        }
    }

    /** Before any question or waiting. */
    void checkOut() {
        if (resume) {
            givenFolder();
        } else if (out != null) {
            OutputFolder.checkUsable(out);
        }
    }

    List<Run> storedRuns() {
        return storedIn(givenFolder());
    }

    /** For a resumed run, and for ranks. */
    Path givenFolder() {
        String need = resume
                ? "--resume needs the folder of the run to finish"
                : "ranks need one folder that they all write to";
        return Optional.ofNullable(out).orElseThrow(() -> new BadInputException(need + ". Add --out DIR."));
    }

    /** Ends a rank's output. */
    void pointToReport(String lead, Output output) {
        output.out()
                .println(lead + ": "
                        + ShellCommand.of(List.of("report", givenFolder().toString())));
    }

    private static List<Run> storedIn(Path folder) {
        Results stored = ResultFile.read(folder.resolve(ResultFile.NAME));
        if (stored.isMerge()
                || (stored.runs().size() > 1 && stored.runs().get(0).study() == null)) {
            throw new BadInputException(folder + " holds merged results. Give --out the folder of one run or study.");
        }
        return stored.runs();
    }
}
