package hashbench.cli;

import hashbench.measure.Inspection;
import hashbench.measure.RunStore;
import hashbench.measure.plan.OptionTable;
import hashbench.report.Report;
import hashbench.result.Checked;
import hashbench.result.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "quality",
        description =
                "Checks whether digests look random: avalanche, bias, entropy, uniformity and collisions. Passing is no evidence of security.",
        footer = {
            "%nExamples:",
            "  hashbench quality",
            "  hashbench quality -a \"sha256,crc32\" --seed 7",
            "  hashbench quality --library mine=MyHash.java",
            "%nExit status: 1 if a check fails."
        },
        sortOptions = false)
final class QualityCommand extends Subcommand {
    @Option(names = "--out", order = 10, paramLabel = "DIR", description = OutputFolder.HELP)
    @Nullable
    Path out;

    @Override
    public Integer call() throws IOException {
        Inspection inspection = new Inspection(request(OptionTable.QUALITY));
        Work work = new Work() {
            @Override
            public List<Run> measure(List<Run> earlier, Path resultFile, ProgressDisplay progress) throws IOException {
                Run run = inspection.run(share -> progress.show(share, "counting"));
                RunStore.at(resultFile).save(run);
                return List.of(run);
            }

            @Override
            public int answer(List<Run> runs, Path folder) throws IOException {
                output().publish(new Report(runs.get(0)), folder);
                return Checked.allOf(runs.get(0)).stream().anyMatch(Checked::failed)
                        ? ExitStatus.NEGATIVE
                        : ExitStatus.DONE;
            }
        };
        // It times nothing, but takes the driver's lock too: it would spoil the figures of a run that does.
        Driver driver = new Driver();
        driver.out = out;
        return driver.drive(work, output());
    }
}
