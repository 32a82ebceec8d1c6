package hashbench.cli;

import hashbench.digest.UnsupportedException;
import hashbench.digest.Versions;
import hashbench.digest.source.HashFailure;
import hashbench.measure.Names;
import hashbench.measure.RankLostException;
import hashbench.measure.code.CodeFaults;
import hashbench.measure.plan.OptionTable;
import hashbench.result.BadInputException;
import hashbench.space.VaultException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point. It picks the command, and turns every failure into one message and an exit status. */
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
        subcommands = {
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
            CommandLine.HelpCommand.class
        },
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class)
public final class Main {
    private static final List<String> OWN_OPTIONS = List.of("-h", "--help", "-V", "--version");

    private Main() {}

    public static void main(String[] arguments) {
        // Before AWT loads, or a stale DISPLAY would cost the charts.
        System.setProperty("java.awt.headless", "true");
        System.exit(execute(commandLine(), arguments));
    }

    static CommandLine commandLine() {
        CommandLine commandLine = new CommandLine(new Main())
                .setExpandAtFiles(false)
                .setAllowSubcommandsAsOptionParameters(true)
                .setUsageHelpWidth(100)
                .setParameterExceptionHandler((e, arguments) -> fail(e.getCommandLine(), e))
                .setExecutionExceptionHandler((e, command, parsed) -> fail(command, e));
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
                        OptionTable.QUALITY,
                        "reproduce",
                        OptionTable.REPRODUCE)
                .forEach((name, table) -> TableOptions.addTo(
                        Objects.requireNonNull(root.subcommands().get(name)).getCommandSpec(), table));
        Objects.requireNonNull(root.subcommands().get("jmh"))
                .setUnmatchedOptionsArePositionalParams(true)
                .setStopAtPositional(true);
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
            return fail(commandLine, e);
        }
    }

    private static int fail(CommandLine command, Throwable e) {
        PrintWriter err = command.getErr();
        int status = ExitStatus.BAD_INPUT;
        String message;
        if (e instanceof BadInputException || e instanceof VaultException) {
            message = String.valueOf(e.getMessage());
        } else if (e instanceof HashFailure && e.getCause() instanceof NoClassDefFoundError missing) {
            message = CodeFaults.missingClass(String.valueOf(missing.getMessage())) + ".";
        } else if (e instanceof UnsupportedException) {
            message = e.getMessage() + ". Choose another algorithm or provider.";
        } else if (e instanceof HashFailure) {
            status = ExitStatus.MEASUREMENT_FAILED;
            message = e.getMessage() + ".";
        } else if (e instanceof RankLostException) {
            status = ExitStatus.MEASUREMENT_FAILED;
            message = String.valueOf(e.getMessage());
        } else if (e instanceof ParameterException) {
            message = e.getMessage() + "." + guess(command.getCommandSpec(), e) + " See `"
                    + command.getCommandSpec().qualifiedName() + " --help`.";
        } else if (e instanceof InvalidPathException path) {
            message = "cannot use the path " + path.getInput() + ": " + path.getReason()
                    + ". Use a UTF-8 locale, or a path of plain letters.";
        } else {
            status = ExitStatus.MEASUREMENT_FAILED;
            message = e instanceof IOException io
                    ? "cannot go on: " + io.getMessage()
                            + ". Check the disk's space and permissions. Finished rounds are kept for --resume."
                    : "unexpected " + e
                            + ". This is a bug in hashbench; please report it with the command that you ran.";
        }
        err.println(Output.plain("hashbench: " + message));
        if (Boolean.getBoolean("hashbench.trace")) {
            e.printStackTrace(err);
        }
        err.flush();
        return status;
    }

    private static String guess(CommandSpec command, Throwable e) {
        if (!(e instanceof UnmatchedArgumentException unmatched) || !unmatched.isUnknownOption()) {
            return "";
        }
        List<String> options =
                command.options().stream().map(OptionSpec::longestName).toList();
        return Names.closest(unmatched.getUnmatched().get(0).split("=", 2)[0], options)
                .map(option -> " Did you mean " + option + "?")
                .orElse("");
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"hashbench " + Versions.of("hashbench")};
        }
    }
}
