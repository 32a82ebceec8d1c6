package hashbench.cli;

import hashbench.measure.Agenda;
import hashbench.quality.QualityOptions;
import hashbench.quality.QualityRun;
import java.io.IOException;
import java.nio.file.Path;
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
        // It times nothing, but takes the driver's lock too: it would spoil the figures of a run that does.
        Driver driver = new Driver();
        driver.out = out;
        return driver.drive(Agenda.of(new QualityRun(request(QualityOptions.ALL))), output());
    }
}
