package hashbench.cli;

import hashbench.measure.Inspection;
import hashbench.measure.MachineLock;
import hashbench.measure.Request;
import hashbench.measure.RunStore;
import hashbench.report.Report;
import hashbench.result.Checked;
import hashbench.result.ResultFile;
import hashbench.result.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "quality",
        description =
                "Checks whether digests look random: avalanche, bias, entropy, uniformity and collisions. Passing is no evidence of security.",
        footer = {
            "%nExamples:",
            "  hashbench quality",
            "  hashbench quality -a sha256,crc32 --seed 7",
            "%nExit status: 1 if a check fails."
        },
        sortOptions = false,
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class)
final class QualityCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Option(
            names = {"-a", "--algorithms"},
            paramLabel = "NAMES",
            completionCandidates = CompletionCommand.Algorithms.class,
            description = "See `list`; all; or the weak controls crc32 and adler32. Default: those of `run`, and md5.")
    List<String> algorithms = new ArrayList<>();

    @Option(names = "--payloads", paramLabel = "KINDS", description = "random, structured, edge. Default: all three.")
    List<String> payloads = new ArrayList<>();

    @Option(names = "--sizes", paramLabel = "SIZES", description = "Of the messages, from 32 to 4KiB. Default: 32.")
    List<String> sizes = new ArrayList<>();

    @Option(
            names = "--samples",
            paramLabel = "COUNT",
            description = "Digests of each kind, from 256 to 1048576. Default: 262144.")
    @Nullable
    String samples;

    @Option(names = "--quick", description = "Less effort: 32768 samples.")
    boolean quick;

    @Option(names = "--seed", paramLabel = "NUMBER", description = "Of the messages. Default: 42.")
    @Nullable
    String seed;

    @Option(names = "--out", paramLabel = "DIR", description = OutputFolder.HELP)
    @Nullable
    Path out;

    @Override
    public Integer call() throws IOException {
        CommandLine command = spec.commandLine();
        Inspection inspection = new Inspection(request());
        if (out != null) {
            OutputFolder.checkUsable(out);
        }
        ProgressBar bar = new ProgressBar(command.getErr());
        // It times nothing, but it would spoil the figures of a run that does.
        MachineLock lock = MachineLock.acquire(command.getErr()::println);
        try (lock) {
            Path folder = OutputFolder.create(out);
            Run run = inspection.run(share -> bar.show(share, "counting"));
            bar.clear();
            RunStore.at(folder.resolve(ResultFile.NAME)).save(run);
            Output.publish(new Report(run), folder, command);
            return Checked.allOf(run).stream().anyMatch(Checked::failed) ? ExitStatus.NEGATIVE : ExitStatus.DONE;
        }
    }

    private Request request() {
        Map<String, List<String>> options = new LinkedHashMap<>();
        options.put("--algorithms", algorithms);
        options.put("--payloads", payloads);
        options.put("--sizes", sizes);
        options.put("--samples", Stream.ofNullable(samples).toList());
        options.put("--seed", Stream.ofNullable(seed).toList());
        options.values().removeIf(List::isEmpty);
        if (quick) {
            options.put("--quick", List.of());
        }
        return new Request(options);
    }
}
