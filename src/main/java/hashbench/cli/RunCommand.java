package hashbench.cli;

import hashbench.measure.Plan;
import hashbench.measure.Planner;
import hashbench.measure.Rank;
import hashbench.measure.Request;
import hashbench.measure.plan.OptionTable;
import hashbench.report.ShellCommand;
import hashbench.result.BadInputException;
import hashbench.result.Run;
import hashbench.support.Privacy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "run",
        description = "Measures every combination of the values given, and writes a report. Lists take commas.",
        footer = {
            "%nExamples:",
            "  hashbench --loops \"100,500,1000\"",
            "  hashbench -a \"sha256,blake3\" -p all --sizes \"64,4KiB,1MB\" --quick",
            "  hashbench --library mine=MySha.java --profile",
            "  hashbench -a sha256 -p jdk --jvm-args on= --jvm-args off=-XX:-UseSHA"
        },
        abbreviateSynopsis = true,
        sortOptions = false)
final class RunCommand extends Subcommand {
    @Mixin
    Driver driver;

    @Option(names = "--shard", paramLabel = "I/N", order = 103, description = Driver.SHARD_HELP)
    @Nullable
    String shard;

    @Option(
            names = "--together",
            order = 104,
            description = "All ranks measure every cell at the same time, for a total rate.")
    boolean together;

    @Override
    public Integer call() throws IOException {
        Request typed = request(OptionTable.RUN);
        if (shard != null || together) {
            Rank rank = Rank.parse(shard == null ? "auto" : shard, System.getenv());
            return driver.drive(
                    new RankWork(Planner.plan(typed), rank, together, driver, output()), Optional.of(rank), output());
        }
        Work work = new PlanWork(plan(typed), driver, output()) {
            @Override
            public String resumeHint(Path folder) {
                return "To go on: " + ShellCommand.of(List.of("--resume", "--out", folder.toString()));
            }
        };
        return driver.drive(work, output());
    }

    private Plan plan(Request typed) {
        if (!driver.resume || !typed.options().isEmpty()) {
            return Planner.plan(typed);
        }
        Run stored =
                PlanWork.runIn(Driver.storedIn(driver.folderToResume()), driver).orElseThrow();
        if (stored.ofBenchmarks()
                || stored.setup().command().stream().anyMatch(word -> word.contains(Privacy.HIDDEN))) {
            throw new BadInputException(
                    "to resume this run, repeat its whole command with --resume: results hold no paths or secrets.");
        }
        try {
            return Planner.plan(TableOptions.request(stored.setup().command()));
        } catch (BadInputException e) {
            throw new BadInputException(
                    "to resume this run, repeat its whole command with --resume: results hold no paths. ("
                            + e.getMessage() + ")");
        }
    }
}
