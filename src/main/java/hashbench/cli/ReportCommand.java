package hashbench.cli;

import hashbench.cli.console.ExitStatus;
import hashbench.cli.console.Gatekeeper;
import hashbench.compare.Comparison;
import hashbench.compare.FailOn;
import hashbench.input.Inputs;
import hashbench.report.Report;
import hashbench.result.ResultFile;
import hashbench.result.Run;
import hashbench.study.Attempts;
import hashbench.support.BadInputException;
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
            "%nA file that cannot be read is named and skipped, and so is a missing rank. The exit status is then 2.",
            "The ranks of `compare --shard` are judged, with the exit status of `compare`."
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
        if (inputs.jobs().stream().anyMatch(job -> job.judging().isPresent())) {
            return judge(inputs);
        }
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

    /** Does for the ranks of a comparison what {@code compare} does in the end. */
    private int judge(Inputs inputs) throws IOException {
        inputs.skipped().forEach(message -> output().tell("hashbench: " + message));
        if (inputs.jobs().size() > 1) {
            throw new BadInputException(
                    "these ranks are not all of one comparison: their options or their benchmarks differ, or a rank is there twice. Run all ranks with the same options, on one commit, into a new --out.");
        }
        Comparison comparison = Comparison.ofRanks(inputs.jobs().get(0));
        Run whole = comparison.results().runs().get(0);
        // An earlier report on them may lie beside the ranks.
        if (!inputs.withJobsJoined().imports().isEmpty()
                || inputs.withJobsJoined().runs().stream()
                        .anyMatch(run -> !run.content().id().equals(whole.id()))) {
            throw new BadInputException(
                    "the ranks of a comparison are judged alone, and there are other results here. Give only the ranks' folders.");
        }
        output().publish(comparison, OutputFolder.renewOrCreate(out, comparison.results()));
        int status = new Gatekeeper(FailOn.read(whole.setup().valuesOf(FailOn.OPTION)), output()::tell)
                .statusOfRun(comparison);
        return status == ExitStatus.DONE && !inputs.skipped().isEmpty() ? ExitStatus.BAD_INPUT : status;
    }

    /** The comparison that wrote the one input, unless its folder holds other results too. */
    private static Optional<Comparison> storedComparison(Path path, Inputs inputs) {
        Path file = Files.isDirectory(path) ? path.resolve(ResultFile.NAME) : path;
        return inputs.count() > 2 || !InputFile.isFile(file)
                ? Optional.empty()
                : Inputs.storedIn(file).filter(inputs.results()::isPartOf).flatMap(Comparison::storedIn);
    }
}
