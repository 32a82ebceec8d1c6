package hashbench.cli;

import hashbench.measure.Engine;
import hashbench.measure.Forecast;
import hashbench.measure.MachineLock;
import hashbench.measure.Plan;
import hashbench.measure.Warnings;
import hashbench.report.ShellCommand;
import hashbench.result.BadInputException;
import hashbench.result.Gap;
import hashbench.result.InputFile;
import hashbench.result.ResultFile;
import hashbench.result.Results;
import hashbench.result.Run;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options and steps that every measuring command shares, from the plan to the folder with its result. */
final class Measuring {
    /** Reports on a finished run, and returns the exit status. */
    interface Answer {
        int give(Run run, Path folder) throws IOException;
    }

    @Option(names = "--out", paramLabel = "DIR", order = 100, description = OutputFolder.HELP)
    @Nullable
    Path out;

    @Option(names = "--dry-run", order = 101, description = "Show the plan and its duration only.")
    boolean dryRun;

    @Option(names = "--resume", order = 102, description = "Finish the run in --out, and try its failed cells again.")
    boolean resume;

    /** {@code resumeHint} says how to go on with the run in a folder, should it be stopped. */
    int measure(Plan plan, CommandLine command, Function<Path, String> resumeHint, Answer answer) throws IOException {
        PrintWriter err = command.getErr();
        if (out != null && !resume) {
            OutputFolder.checkUsable(out);
        }
        if (dryRun) {
            PlanText.print(plan, Forecast.of(plan, earlier()), Warnings.about(plan), command.getOut(), err);
            return ExitStatus.DONE;
        }
        // Held while the charts are drawn too, since that would disturb a waiting run's first round.
        MachineLock lock = MachineLock.acquire(err::println);
        try (lock) {
            // Read only now: the run that we waited for may have written to the same folder.
            Optional<Run> earlier = earlier();
            Path folder = resume && out != null ? out : OutputFolder.create(out);
            Run run = new Engine(
                            plan,
                            folder.resolve(ResultFile.NAME),
                            new ProgressDisplay(plan, resumeHint.apply(folder), err))
                    .run(earlier);
            return answer.give(run, folder);
        }
    }

    /** The run to resume, if that was asked for. */
    Optional<Run> earlier() {
        if (!resume) {
            return Optional.empty();
        }
        if (out == null) {
            throw nothingToResume();
        }
        Results stored = ResultFile.parse(InputFile.read(out.resolve(ResultFile.NAME)));
        if (!stored.runs().stream().allMatch(Run::ranked)) {
            throw new BadInputException(out + " is not from `run`. Repeat the command that began it, with --resume.");
        }
        if (stored.runs().size() != 1 || !stored.imports().isEmpty()) {
            throw new BadInputException(out + " holds merged results. Give --out the folder of one run.");
        }
        return Optional.of(stored.runs().get(0));
    }

    static String repeatHint(Path folder) {
        return "To go on, repeat the command with --resume --out " + ShellCommand.quote(folder.toString());
    }

    static BadInputException nothingToResume() {
        return new BadInputException("--resume needs the folder of the run to finish. Add --out DIR.");
    }

    static boolean failed(Run run) {
        return run.samples().isEmpty() || run.gaps().stream().anyMatch(Gap::failed);
    }
}
