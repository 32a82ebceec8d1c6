package hashbench.cli;

import hashbench.measure.Engine;
import hashbench.measure.Forecast;
import hashbench.measure.MachineLock;
import hashbench.measure.Plan;
import hashbench.measure.Planner;
import hashbench.measure.Request;
import hashbench.measure.Warnings;
import hashbench.report.Report;
import hashbench.result.BadInputException;
import hashbench.result.Gap;
import hashbench.result.ResultFile;
import hashbench.result.Run;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "run",
        description = "Measures every combination of the values given, and writes a report. Lists take commas.",
        footer = {
            "%nExamples:",
            "  hashbench --loops 100,500,1000",
            "  hashbench -a sha256,blake3 -p all --sizes 64,4KiB,1MB --quick",
            "  hashbench -a sha256 -p jdk --jvm-args on= --jvm-args off=-XX:-UseSHA"
        },
        abbreviateSynopsis = true,
        sortOptions = false,
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class)
final class RunCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            order = 100,
            description = "Where to write. Default: a new folder under reports/.")
    @Nullable
    Path out;

    @Option(names = "--dry-run", order = 101, description = "Show the plan and its duration only.")
    boolean dryRun;

    @Option(names = "--resume", order = 102, description = "Finish the run in --out, and try its failed cells again.")
    boolean resume;

    @Override
    public Integer call() throws IOException {
        PrintWriter err = spec.commandLine().getErr();
        Plan plan = plan();
        if (out != null && !resume) {
            OutputFolder.checkUsable(out);
        }
        if (dryRun) {
            PlanText.print(
                    plan,
                    Forecast.of(plan, earlier()),
                    Warnings.about(plan),
                    spec.commandLine().getOut(),
                    err);
            return ExitStatus.DONE;
        }
        // Held while the charts are drawn too, since that would disturb a waiting run's first round.
        MachineLock lock = MachineLock.acquire(err::println);
        try (lock) {
            // Read only now: the run that we waited for may have written to the same folder.
            Optional<Run> earlier = earlier();
            Path folder = out == null ? OutputFolder.createNew() : resume ? out : OutputFolder.create(out);
            Run run = new Engine(plan, folder.resolve(ResultFile.NAME), new ProgressDisplay(plan, folder, err))
                    .run(earlier);
            return answer(run, folder);
        }
    }

    private Plan plan() {
        Request typed = RunOptions.request(spec.commandLine().getParseResult());
        if (!resume || !typed.options().isEmpty()) {
            return Planner.plan(typed);
        }
        List<String> stored = earlier().orElseThrow().setup().command();
        try {
            return Planner.plan(RunOptions.request(stored));
        } catch (BadInputException e) {
            throw new BadInputException(
                    "to resume this run, repeat its whole command with --resume: results hold no paths. ("
                            + e.getMessage() + ")");
        }
    }

    private Optional<Run> earlier() {
        if (!resume) {
            return Optional.empty();
        }
        if (out == null) {
            throw new BadInputException("--resume needs the folder of the run to finish. Add --out DIR.");
        }
        List<Run> runs = ResultFile.read(out.resolve(ResultFile.NAME));
        if (runs.size() > 1) {
            throw new BadInputException(out + " holds " + runs.size() + " runs. Give --out the folder of one run.");
        }
        return Optional.of(runs.get(0));
    }

    private int answer(Run run, Path folder) throws IOException {
        PrintWriter stdout = spec.commandLine().getOut();
        Report report = new Report(run);
        stdout.println();
        report.text().lines().forEach(stdout::println);
        report.write(folder).ifPresent(spec.commandLine().getErr()::println);
        stdout.println();
        stdout.println("Report: " + folder.resolve(Report.HTML).toAbsolutePath().normalize());
        boolean failed = run.samples().isEmpty() || run.gaps().stream().anyMatch(Gap::failed);
        return failed ? ExitStatus.MEASUREMENT_FAILED : ExitStatus.DONE;
    }
}
