package hashbench.cli;

import hashbench.cli.console.ExitStatus;
import hashbench.compare.Comparison;
import hashbench.input.Inputs;
import hashbench.report.Report;
import hashbench.result.Run;
import hashbench.study.Attempts;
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
        report.write(folder, latex).ifPresent(err::println);
        out.println();
        out.println("Report: " + folder.resolve(Report.HTML).toAbsolutePath().normalize());
    }

    void publish(Comparison comparison, Path folder) throws IOException {
        comparison.caveats().forEach(caveat -> tell("Warning: " + caveat));
        publish(new Report(comparison), folder);
    }

    /** The same for what was just measured. Returns the exit status. */
    int publish(List<Run> runs, Path folder) throws IOException {
        boolean study = runs.get(0).study() != null;
        publish(study ? new Report(new Attempts(Inputs.of("run", runs))) : new Report(runs.get(0)), folder);

        return study ? ExitStatus.of(runs) : ExitStatus.of(runs.get(0));
    }

    /** One line, whatever control characters a user's file put into it. */
    void tell(String message) {
        err.println(plain(message));
    }

    static String plain(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }
}
