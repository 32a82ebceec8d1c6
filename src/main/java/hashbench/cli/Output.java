package hashbench.cli;

import hashbench.report.Report;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import picocli.CommandLine;

/** Hands a report to the user: tables on standard output, warnings on standard error, and the files. */
final class Output {
    private Output() {}

    static void publish(Report report, Path folder, CommandLine command) throws IOException {
        PrintWriter out = command.getOut();
        out.println();
        report.text().lines().forEach(out::println);
        report.write(folder).ifPresent(command.getErr()::println);
        out.println();
        out.println("Report: " + folder.resolve(Report.HTML).toAbsolutePath().normalize());
    }

    /** One line, whatever control characters a user's file put into it. */
    static void tell(CommandLine command, String message) {
        command.getErr().println(plain(message));
    }

    static String plain(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }
}
