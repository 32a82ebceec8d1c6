package hashbench.cli;

import hashbench.cli.console.ExitStatus;
import hashbench.cluster.RankLostException;
import hashbench.digest.UnsupportedException;
import hashbench.result.ResultFile;
import hashbench.space.VaultException;
import hashbench.support.BadInputException;
import hashbench.support.Names;
import hashbench.usercode.CodeFaults;
import hashbench.usercode.HashFailure;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever ended a command into one message and an exit status. */
final class Failure {
    private Failure() {}

    static int tell(CommandLine command, Throwable e) {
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
            message = of(path);
        } else if (e instanceof OutOfMemoryError) {
            message =
                    "this needs more memory than Java was allowed. Allow more, as in java -Xmx4g -jar hashbench.jar ...";
        } else {
            status = ExitStatus.MEASUREMENT_FAILED;
            message = e instanceof IOException io
                    ? of(io, command.getCommandSpec().findOption("--resume") != null)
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

    static String of(InvalidPathException e) {
        return "cannot use the path " + e.getInput() + ": " + e.getReason()
                + ". Use a UTF-8 locale, or a path of plain letters.";
    }

    /** {@code measures} is whether the command can resume. */
    static String of(IOException e, boolean measures) {
        if (!(e instanceof FileSystemException failed) || failed.getFile() == null) {
            return "cannot go on: " + e.getMessage()
                    + ". Check the space and permissions of the output folder and the temporary folder."
                    + (measures ? " Finished rounds are kept for --resume." : "");
        }
        Path file = Path.of(failed.getFile());
        Optional<Path> kept = Stream.of(ResultFile.NAME, "../" + ResultFile.NAME)
                // A chart lies one folder further down.
                .limit(file.resolveSibling("").endsWith("charts") ? 2 : 1)
                .map(name -> file.resolveSibling(name).normalize())
                .filter(Files::exists)
                .findFirst();
        String reason = BadInputException.reason(e);
        return "cannot use " + file + ": " + reason + ". "
                + (reason.contains("full")
                        ? "Free some space. "
                        : "Check its folder, and close any program that has it open. ")
                + kept.map(result -> result + " is kept whole, as it was last saved. `report` reads it"
                                + (measures ? ", and --resume finishes an unfinished run." : "."))
                        .orElse("Then repeat the command.");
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
}
