package hashbench.cli;

import hashbench.cli.console.ExitStatus;
import hashbench.study.Sources;
import hashbench.study.Study;
import hashbench.support.AtomicFile;
import hashbench.support.BadInputException;
import hashbench.support.ShellCommand;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** {@code --export}: writes studies or a lab, and the Java sources behind them, from the jar alone. */
final class Export {
    private static final String NAME = "--export";

    @Option(
            names = NAME,
            paramLabel = "DIR",
            order = 99,
            description = "Measure nothing. Write the YAML file and its Java sources.")
    @Nullable
    Path folder;

    boolean isAsked() {
        return folder != null;
    }

    int write(List<Study> studies, CommandSpec command, Output output) throws IOException {
        Path into = Objects.requireNonNull(folder);
        for (OptionSpec other : command.commandLine().getParseResult().matchedOptions()) {
            if (!other.longestName().equals(NAME)) {
                throw new BadInputException(NAME + " measures nothing, so " + other.longestName()
                        + " would do nothing. Leave out one of the two.");
            }
        }
        Map<String, String> files = new LinkedHashMap<>();
        studies.forEach(study -> files.put(study.id() + ".yaml", study.text()));
        studies.forEach(study -> files.putAll(Sources.of(study)));
        boolean lab = command.name().equals("lab");
        if (lab) {
            Sources.examples().forEach(files::putIfAbsent);
        }
        check(into, files);
        Files.createDirectories(into);
        output.out().println("Wrote into " + into + ":");
        for (Map.Entry<String, String> file : files.entrySet()) {
            AtomicFile.write(into.resolve(file.getKey()), file.getValue().getBytes(StandardCharsets.UTF_8));
            output.out().println("  " + file.getKey());
        }
        output.out()
                .println(
                        lab
                                ? "The two own-*.yaml files show how to bring your own Java. Edit a YAML file or the Java that it names, and run it with:"
                                : "The Java files are for reading: hashbench runs its own copies. Edit the YAML file, and run it with:");
        output.out()
                .println("  "
                        + ShellCommand.of(List.of(
                                command.name(),
                                into.resolve(studies.get(0).id() + ".yaml").toString())));
        return ExitStatus.DONE;
    }

    /** Before anything is written, since a file that differs may hold the user's work. */
    private static void check(Path into, Map<String, String> files) throws IOException {
        if (Files.exists(into) && !Files.isDirectory(into)) {
            throw new BadInputException(into + " is a file. Give " + NAME + " a folder.");
        }
        for (Map.Entry<String, String> file : files.entrySet()) {
            Path there = into.resolve(file.getKey());
            byte[] ours = file.getValue().getBytes(StandardCharsets.UTF_8);
            if (Files.exists(there, LinkOption.NOFOLLOW_LINKS)
                    && !(Files.isRegularFile(there)
                            && Files.size(there) == ours.length
                            && Arrays.equals(Files.readAllBytes(there), ours))) {
                throw new BadInputException(
                        there + " is there already, with other content, so nothing was written. Give " + NAME
                                + " another folder.");
            }
        }
    }
}
