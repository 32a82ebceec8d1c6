package hashbench.cli;

import hashbench.cli.console.ExitStatus;
import hashbench.cluster.Rank;
import hashbench.cluster.Sharding;
import hashbench.cluster.Together;
import hashbench.measure.Agenda;
import hashbench.measure.Engine;
import hashbench.plan.OptionTable;
import hashbench.plan.Plan;
import hashbench.plan.Planner;
import hashbench.plan.Request;
import hashbench.result.Run;
import hashbench.support.BadInputException;
import hashbench.support.Privacy;
import java.io.IOException;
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
        if (shard == null && !together) {
            return driver.drive(Agenda.of(new Engine(plan(typed))), output());
        }
        Rank rank = Rank.parse(shard == null ? "auto" : shard, System.getenv());
        Plan whole = Planner.plan(typed);
        Agenda own =
                together ? Agenda.of(new Together(whole, rank)) : Sharding.share(Agenda.of(new Engine(whole)), rank);
        if (!driver.dryRun) {
            Sharding.checkFolder(driver.givenFolder(), rank, Sharding.fingerprint(whole, rank, together), together);
        }
        return driver.drive(own, Optional.of(rank), output(), (runs, folder) -> {
            int status = runs.get(0).setup().cells().isEmpty() ? ExitStatus.DONE : output().publish(runs, folder);
            driver.pointToReport("That is rank " + rank.index() + " alone. For all ranks", output());
            return status;
        });
    }

    private Plan plan(Request typed) {
        if (!driver.resume || !typed.options().isEmpty()) {
            return Planner.plan(typed);
        }
        Run stored = driver.storedRuns().get(0);
        if (stored.ofBenchmarks()
                || !stored.ranked()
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
