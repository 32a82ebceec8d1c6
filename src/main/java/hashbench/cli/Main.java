package hashbench.cli;

import hashbench.cli.console.ExitStatus;
import hashbench.cli.console.StandardStreams;
import hashbench.plan.OptionTable;
import hashbench.quality.QualityOptions;
import hashbench.support.Names;
import hashbench.support.Versions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The entry point. It picks the command. */
@Command(
        name = "hashbench",
        description =
                "Tells, with evidence, how fast cryptographic hashes are on this JVM. Without a command it does `run`.",
        footer = {
            "%nExamples:",
            "  java -jar hashbench.jar --quick",
            "  java -jar hashbench.jar --loops 1000",
            "  java -jar hashbench.jar lab",
            "  java -jar hashbench.jar run --help",
            "%nExit status: 0 done, 1 a regression or a failed check, 2 bad input, 3 a measurement failed."
        },
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class)
public final class Main {
    private static final List<String> OWN_OPTIONS = List.of("-h", "--help", "-V", "--version");

    private static final List<Class<?>> COMMANDS = List.of(
            RunCommand.class,
            BenchCommand.class,
            CompareCommand.class,
            ReportCommand.class,
            QualityCommand.class,
            ReproduceCommand.class,
            LabCommand.class,
            ListCommand.class,
            DigestCommand.class,
            SpaceCommand.class,
            DoctorCommand.class,
            CompletionCommand.class,
            JmhCommand.class,
            CommandLine.HelpCommand.class);

    private Main() {}

    public static void main(String[] arguments) {
        // Before AWT loads, or a stale DISPLAY would cost the charts.
        System.setProperty("java.awt.headless", "true");
        // Reading every command's options would add a tenth to the time of a short digest.
        boolean digest = arguments.length > 0 && arguments[0].equals("digest");
        CommandLine commandLine = commandLine(digest ? List.of(DigestCommand.class) : COMMANDS);
        StandardStreams streams = new StandardStreams(commandLine);
        int status = execute(commandLine, arguments);
        Optional<String> loss = streams.loss();
        loss.ifPresent(reason -> commandLine
                .getErr()
                .println("hashbench: the output could not be written: " + reason
                        + ". Send it to a file on a disk with free space."));
        System.exit(loss.isPresent() && status == ExitStatus.DONE ? ExitStatus.BAD_INPUT : status);
    }

    static CommandLine commandLine() {
        return commandLine(COMMANDS);
    }

    private static CommandLine commandLine(List<Class<?>> commands) {
        CommandLine commandLine = new CommandLine(new Main());
        commands.forEach(commandLine::addSubcommand);
        commandLine
                .setExpandAtFiles(false)
                .setAllowSubcommandsAsOptionParameters(true)
                .setUsageHelpWidth(100)
                .setParameterExceptionHandler((e, arguments) -> Failure.tell(e.getCommandLine(), e))
                .setExecutionExceptionHandler((e, command, parsed) -> Failure.tell(command, e));
        CommandSpec root = commandLine.getCommandSpec();
        Map.of(
                        "run",
                        OptionTable.RUN,
                        "bench",
                        OptionTable.BENCH,
                        "digest",
                        OptionTable.DIGEST,
                        "compare",
                        OptionTable.COMPARE,
                        "quality",
                        QualityOptions.ALL,
                        "reproduce",
                        OptionTable.REPRODUCE)
                .forEach((name, table) -> Optional.ofNullable(root.subcommands().get(name))
                        .ifPresent(command -> TableOptions.addTo(command.getCommandSpec(), table)));
        // Whatever writes a report has an output folder.
        root.subcommands().values().stream()
                .map(CommandLine::getCommandSpec)
                .filter(command -> command.findOption("--out") != null)
                .forEach(command -> command.addOption(OptionSpec.builder(Output.LATEX)
                        .arity("0")
                        .order(200)
                        .description("Also write tables.tex and figures.tex, for LaTeX.")
                        .build()));
        Optional.ofNullable(root.subcommands().get("jmh"))
                .ifPresent(
                        jmh -> jmh.setUnmatchedOptionsArePositionalParams(true).setStopAtPositional(true));
        return commandLine;
    }

    static int execute(CommandLine commandLine, String... typed) {
        try {
            List<String> arguments = new ArrayList<>(List.of(typed));
            if (arguments.isEmpty() || (typed[0].startsWith("-") && !OWN_OPTIONS.contains(typed[0]))) {
                arguments.add(0, "run");
            } else if (!typed[0].startsWith("-")) {
                arguments.set(
                        0,
                        Names.choose(
                                "command",
                                typed[0],
                                List.copyOf(commandLine.getSubcommands().keySet()),
                                name -> name));
            }
            return commandLine.execute(arguments.toArray(String[]::new));
        } catch (RuntimeException | Error e) {
            return Failure.tell(commandLine, e);
        }
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "hashbench " + Versions.of("hashbench")
                        + Versions.commit().map(id -> " (commit " + id + ")").orElse("")
            };
        }
    }
}
