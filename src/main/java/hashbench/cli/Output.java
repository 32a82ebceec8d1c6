package hashbench.cli;

import hashbench.input.Inputs;
import hashbench.report.Report;
import hashbench.result.Run;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;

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

    /** The same for one run, and returns its exit status. */
    int publish(Run run, Path folder) throws IOException {
        publish(new Report(run), folder);
        return ExitStatus.of(run);
    }

    /** The same for the parts of studies, with the file to work on if a lab has one. */
    int publishStudies(List<Run> runs, Path folder) throws IOException {
        publish(new Report(Inputs.of("run", runs)), folder);
        if (Handout.isDue(runs)) {
            new Handout(folder, this).give();
        }
        return ExitStatus.of(runs);
    }

    /** One line, whatever control characters a user's file put into it. */
    void tell(String message) {
        err.println(plain(message));
    }

    static String plain(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }
}
