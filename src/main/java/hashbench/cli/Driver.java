package hashbench.cli;

import hashbench.measure.MachineLock;
import hashbench.measure.Rank;
import hashbench.result.BadInputException;
import hashbench.result.ResultFile;
import hashbench.result.Results;
import hashbench.result.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Takes any {@link Work} from its plan to a folder with its result: the checks, the lock, resuming, ranks and progress. */
final class Driver {
    static final String SHARD_HELP =
            "For clusters: be process I (from 0) of N, called a rank, and measure its share into a shared --out. auto asks mpirun or Slurm; auto/N asks GNU Parallel.";

    static final String RANK_HINT = "To go on, run this rank again.";

    @Option(names = "--out", paramLabel = "DIR", order = 100, description = OutputFolder.HELP)
    @Nullable
    Path out;

    @Option(names = "--dry-run", order = 101, description = "Show the plan and its duration only.")
    boolean dryRun;

    @Option(names = "--resume", order = 102, description = "Finish the run in --out, and try again what failed.")
    boolean resume;

    int drive(Work work, Output output) throws IOException {
        return drive(work, Optional.empty(), output);
    }

    /** A rank has its own folder within {@code --out}, and always goes on where an earlier try of it stopped. */
    int drive(Work work, Optional<Rank> rank, Output output) throws IOException {
        Optional<Path> resumed = resume && rank.isEmpty() ? Optional.of(folderToResume()) : Optional.empty();
        if (out != null && !resume && rank.isEmpty()) {
            OutputFolder.checkUsable(out);
        }
        if (dryRun) {
            work.showPlan(resumed.map(Driver::storedIn).orElse(List.of()));
            return ExitStatus.DONE;
        }
        work.prepare();
        Optional<Path> begun = resumed.or(() -> rank.map(this::folderOf));
        // Held while the charts are drawn too, since that would disturb a waiting run's first round.
        MachineLock lock = work.lock(output.err()::println);
        try (lock) {
            // Only now: the run that we waited for may have written to the same folder.
            Path folder = begun.orElseGet(() -> OutputFolder.create(out));
            List<Run> earlier = resumed.isPresent() ? storedIn(folder) : storedIfAny(folder);
            ProgressDisplay progress = new ProgressDisplay(work.resumeHint(folder), output.err());
            List<Run> runs = work.measure(earlier, folder.resolve(ResultFile.NAME), progress);
            progress.ended();
            return work.answer(runs, folder);
        }
    }

    Path folderToResume() {
        if (out == null) {
            throw new BadInputException("--resume needs the folder of the run to finish. Add --out DIR.");
        }
        return out;
    }

    Path sharedFolder() {
        if (out == null) {
            throw new BadInputException("ranks need one folder that they all write to. Add --out DIR.");
        }
        return out;
    }

    private Path folderOf(Rank rank) {
        Path folder = sharedFolder().resolve(rank.folder());
        return Files.exists(folder.resolve(ResultFile.NAME)) ? folder : OutputFolder.create(folder);
    }

    static List<Run> storedIfAny(Path folder) {
        return Files.exists(folder.resolve(ResultFile.NAME)) ? storedIn(folder) : List.of();
    }

    static List<Run> storedIn(Path folder) {
        Results stored = ResultFile.read(folder.resolve(ResultFile.NAME));
        if (stored.isMerge()
                || (stored.runs().size() > 1 && stored.runs().get(0).study() == null)) {
            throw new BadInputException(folder + " holds merged results. Give --out the folder of one run or study.");
        }
        return stored.runs();
    }
}
