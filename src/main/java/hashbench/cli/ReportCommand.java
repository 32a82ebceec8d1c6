package hashbench.cli;

import hashbench.cli.console.ExitStatus;
import hashbench.compare.Comparison;
import hashbench.input.Inputs;
import hashbench.report.Report;
import hashbench.result.ResultFile;
import hashbench.study.Attempts;
import hashbench.support.InputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "report",
        description = "Reports on stored results, and merges any number of them on one page.",
        footer = {
            "%nExamples:",
            "  hashbench report hand-ins.zip --out class",
            "  hashbench report jmh-result.json",
            "%nA file that cannot be read is named and skipped, and so is a missing rank. The exit status is then 2."
        })
final class ReportCommand extends Subcommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "INPUT",
            description = "A result.json; JMH's JSON, CSV, text table or log; or a folder or ZIP with results in it.")
    List<String> names = new ArrayList<>();

    @Option(names = "--out", paramLabel = "DIR", description = OutputFolder.HELP)
    @Nullable
    Path out;

    @Override
    public Integer call() throws IOException {
        List<Path> paths = new ArrayList<>();
        for (String name : names) {
            try {
                paths.add(Path.of(name));
            } catch (InvalidPathException e) {
                output().tell("hashbench: " + Failure.of(e));
            }
        }
        Attempts attempts = new Attempts(Inputs.read(paths));
        Inputs inputs = attempts.inputs();
        Optional<Comparison> comparison =
                names.size() == 1 && inputs.count() > 0 && inputs.skipped().isEmpty()
                        ? storedComparison(paths.get(0), inputs)
                        : Optional.empty();
        if (comparison.isPresent()) {
            output().publish(
                            new Report(comparison.get()),
                            OutputFolder.renewOrCreate(out, comparison.get().results()));
            return ExitStatus.DONE;
        }
        inputs.skipped().forEach(message -> output().tell("hashbench: " + message));
        inputs.repeats().forEach(message -> output().tell("Note: " + message));
        if (inputs.count() == 0) {
            return ExitStatus.BAD_INPUT;
        }
        List<String> shortfalls = inputs.jobs().stream()
                .flatMap(job -> job.shortfall().stream())
                .distinct()
                .toList();
        shortfalls.forEach(message -> output().tell("hashbench: " + message));
        Report report = new Report(attempts);
        output().publish(report, OutputFolder.renewOrCreate(out, inputs.results()));
        return paths.size() == names.size() && inputs.skipped().isEmpty() && shortfalls.isEmpty()
                ? ExitStatus.DONE
                : ExitStatus.BAD_INPUT;
    }

    /** The comparison that wrote the one input, unless its folder holds other results too. */
    private static Optional<Comparison> storedComparison(Path path, Inputs inputs) {
        Path file = Files.isDirectory(path) ? path.resolve(ResultFile.NAME) : path;
        return inputs.count() > 2 || !InputFile.isFile(file)
                ? Optional.empty()
                : Inputs.storedIn(file).filter(inputs.results()::isPartOf).flatMap(Comparison::storedIn);
    }
}
