package hashbench.cli;

import hashbench.report.Report;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;

/** Answers go to {@code out}; warnings, questions and progress go to {@code err}. */
record Output(PrintWriter out, PrintWriter err, boolean latex) {

    static final String LATEX = "--latex";

    /** Prints a report's answer, and writes its files. */
    void publish(Report report, Path folder) throws IOException {
        out.println();
        report.text().lines().forEach(out::println);
        report.write(folder).ifPresent(err::println);
        if (latex) {
            report.writeLatex(folder).ifPresent(err::println);
        }
        out.println();
        out.println("Report: " + folder.resolve(Report.HTML).toAbsolutePath().normalize());
    }

    /** One line, whatever control characters a user's file put into it. */
    void tell(String message) {
        err.println(plain(message));
    }

    static String plain(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }
}
