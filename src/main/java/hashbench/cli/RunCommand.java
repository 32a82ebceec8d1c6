package hashbench.cli;

import hashbench.measure.Plan;
import hashbench.measure.Planner;
import hashbench.measure.Request;
import hashbench.report.Report;
import hashbench.report.ShellCommand;
import hashbench.result.BadInputException;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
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

    @Override
    public Integer call() throws IOException {
        return measuring.measure(
                plan(),
                spec.commandLine(),
                folder -> ShellCommand.of(List.of("--resume", "--out", folder.toString())),
                (run, folder) -> {
                    Output.publish(new Report(run), folder, spec.commandLine());
                    return Measuring.failed(run) ? ExitStatus.MEASUREMENT_FAILED : ExitStatus.DONE;
                });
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
