package hashbench.cli;

import hashbench.report.Report;
import hashbench.result.input.Inputs;
import hashbench.study.Attempt;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "report",
        description = "Reports on stored results, and merges any number of them on one page.",
        footer = {
            "%nExamples:",
            "  hashbench report submissions --out class",
            "  hashbench report jmh-result.json",
            "%nA file that cannot be read is named and skipped, and so is a missing rank. The exit status is then 2."
        },
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class)
final class ReportCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(
            arity = "1..*",
            paramLabel = "INPUT",
            description = "A result.json, a JSON or CSV file of JMH, or a folder with any of them below it.")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--out", paramLabel = "DIR", description = OutputFolder.HELP)
    @Nullable
    Path out;

    @Override
    public Integer call() throws IOException {
        CommandLine command = spec.commandLine();
        Inputs inputs = Attempt.readable(Inputs.read(paths));
        inputs.skipped().forEach(message -> Output.tell(command, "hashbench: " + message));
        inputs.repeats().forEach(message -> Output.tell(command, "Note: " + message));
        if (inputs.count() == 0) {
            return ExitStatus.BAD_INPUT;
        }
        List<String> shortfalls = inputs.jobs().stream()
                .flatMap(job -> job.shortfall().stream())
                .distinct()
                .toList();
        shortfalls.forEach(message -> Output.tell(command, "hashbench: " + message));
        Report report = new Report(inputs);
        Output.publish(report, OutputFolder.renewOrCreate(out, inputs.results()), command);
        return inputs.skipped().isEmpty() && shortfalls.isEmpty() ? ExitStatus.DONE : ExitStatus.BAD_INPUT;
    }
}
