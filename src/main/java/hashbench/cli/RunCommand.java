package hashbench.cli;

import hashbench.measure.Forecast;
import hashbench.measure.Plan;
import hashbench.measure.Planner;
import hashbench.measure.Rank;
import hashbench.measure.Request;
import hashbench.measure.Sharding;
import hashbench.measure.Warnings;
import hashbench.report.Report;
import hashbench.report.ShellCommand;
import hashbench.result.BadInputException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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

    @Mixin
    Measuring measuring;

    @Option(names = "--shard", paramLabel = "I/N", order = 103, description = RankRun.HELP)
    @Nullable
    String shard;

    @Option(
            names = "--together",
            order = 104,
            description = "All ranks measure every cell at the same time, for a total rate.")
    boolean together;

    @Override
    public Integer call() throws IOException {
        if (shard != null || together) {
            return measureRank(Rank.parse(shard == null ? "auto" : shard, System.getenv()));
        }
        return measuring.measure(
                plan(),
                spec.commandLine(),
                folder -> "To go on: " + ShellCommand.of(List.of("--resume", "--out", folder.toString())),
                (run, folder) -> {
                    Output.publish(new Report(run), folder, spec.commandLine());
                    return Measuring.failed(run) ? ExitStatus.MEASUREMENT_FAILED : ExitStatus.DONE;
                });
    }

    private int measureRank(Rank rank) throws IOException {
        CommandLine command = spec.commandLine();
        Plan whole = Planner.plan(RunOptions.request(command.getParseResult()));
        if (together && whole.settings().timeNanos() == null) {
            throw new BadInputException(
                    "--together has all ranks hash for the same time, so it cannot count --loops. Use --time.");
        }
        if (measuring.dryRun) {
            Plan own = together ? whole : Sharding.share(whole, rank);
            PlanText.print(
                    own, Forecast.of(own, Optional.empty()), Warnings.about(own), command.getOut(), command.getErr());
            return ExitStatus.DONE;
        }
        RankRun run = new RankRun(whole, rank, RankRun.sharedFolder(measuring), command);
        return together ? run.measureTogether() : run.measureShare();
    }

    private Plan plan() {
        Request typed = RunOptions.request(spec.commandLine().getParseResult());
        if (!measuring.resume || !typed.options().isEmpty()) {
            return Planner.plan(typed);
        }
        List<String> stored = measuring.earlier().orElseThrow().setup().command();
        try {
            return Planner.plan(RunOptions.request(stored));
        } catch (BadInputException e) {
            throw new BadInputException(
                    "to resume this run, repeat its whole command with --resume: results hold no paths. ("
                            + e.getMessage() + ")");
        }
    }
}
