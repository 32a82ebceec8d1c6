package hashbench.cli;

import hashbench.measure.Engine;
import hashbench.measure.MachineLock;
import hashbench.measure.Plan;
import hashbench.measure.Rank;
import hashbench.measure.Sharding;
import hashbench.measure.Team;
import hashbench.report.Report;
import hashbench.report.ShellCommand;
import hashbench.result.BadInputException;
import hashbench.result.ResultFile;
import hashbench.result.Run;
import hashbench.result.Shard;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;

/** Runs one rank's part of a plan, into its own folder within the {@code --out} that all ranks share. */
final class RankRun {
    static final String HELP =
            "Measure the share of rank I (from 0) of N, into a shared --out. auto asks mpirun or Slurm; auto/N asks GNU Parallel.";

    static final String RESUME_HINT = "To go on, run this rank again.";

    private final Plan whole;
    private final Rank rank;
    private final Path out;
    private final Path folder;
    private final CommandLine command;

    RankRun(Plan whole, Rank rank, Path out, CommandLine command) {
        this.whole = whole;
        this.rank = rank;
        this.out = out;
        this.folder = out.resolve(rank.folder());
        this.command = command;
    }

    static Path sharedFolder(Measuring options) {
        if (options.out == null) {
            throw new BadInputException("ranks need one folder that they all write to. Add --out DIR.");
        }
        return options.out;
    }

    /** Goes on where an earlier try of this rank stopped. */
    int measureShare() throws IOException {
        Plan plan = Sharding.share(whole, rank);
        checkFolder(false);
        MachineLock lock = MachineLock.acquire(command.getErr()::println);
        try (lock) {
            return measure(plan, storedIn(folder), RESUME_HINT);
        }
    }

    int measureTogether() throws IOException {
        checkFolder(true);
        MachineLock lock = MachineLock.share(out.toRealPath().toString(), command.getErr()::println);
        try (lock;
                Team team = Team.join(out, rank)) {
            return measure(Sharding.together(whole, team), Optional.empty(), "The other ranks will stop too.");
        }
    }

    /** Rank 0 stands for the others, since a thousand ranks should not each read a thousand results. */
    private void checkFolder(boolean together) {
        Optional<Run> own = storedIn(folder);
        own.ifPresent(run -> checkSamePlan(folder, run, together));
        if (rank.index() != 0) {
            Path first = out.resolve(new Rank(0, rank.count()).folder());
            storedIn(first).ifPresent(run -> checkSamePlan(first, run, together));
        }
        if (own.isEmpty()) {
            OutputFolder.create(folder);
        }
    }

    private void checkSamePlan(Path rankFolder, Run stored, boolean together) {
        Shard shard = stored.setup().shard();
        if (shard == null || !shard.plan().equals(Sharding.fingerprint(whole, rank, together))) {
            throw new BadInputException(rankFolder
                    + " is from other options or another number of ranks. Give the same ones, or another --out.");
        }
        if (together && !stored.forks().isEmpty()) {
            throw new BadInputException(
                    out + " already holds results, and ranks that hash together cannot resume. Choose another --out.");
        }
    }

    private static Optional<Run> storedIn(Path folder) {
        Path file = folder.resolve(ResultFile.NAME);
        return Files.exists(file) ? ResultFile.read(file).stream().findFirst() : Optional.empty();
    }

    private int measure(Plan plan, Optional<Run> earlier, String resumeHint) throws IOException {
        PrintWriter err = command.getErr();
        err.println("Rank " + rank.index() + " of " + rank.count() + ".");
        Run run = new Engine(plan, folder.resolve(ResultFile.NAME), new ProgressDisplay(plan, resumeHint, err))
                .run(earlier);
        boolean idle = run.setup().cells().isEmpty();
        if (!idle) {
            Output.publish(new Report(run), folder, command);
        }
        command.getOut()
                .println("That is rank " + rank.index() + " alone. For all ranks: "
                        + ShellCommand.of(List.of("report", out.toString())));
        return !idle && Measuring.failed(run) ? ExitStatus.MEASUREMENT_FAILED : ExitStatus.DONE;
    }
}
