package hashbench.cli;

import hashbench.cli.console.ExitStatus;
import hashbench.doctor.Diagnosis;
import hashbench.doctor.ForkCheckup;
import hashbench.doctor.MachineCheckup;
import hashbench.measure.MachineLock;
import hashbench.report.Report;
import hashbench.support.Words;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.WordUtils;
import picocli.CommandLine.Command;

@Command(
        name = "doctor",
        description =
                "Tells how fit this machine is for measuring, and what to do about each warning. It takes about ten seconds.",
        footer = {"%nExample:", "  hashbench doctor", "%nExit status: 0 even with warnings; 3 if forks do not run."})
final class DoctorCommand extends Subcommand {
    private static final int INDENT = 30;
    private static final int WIDTH = 100;

    private int warnings;

    @Override
    public Integer call() throws IOException {
        PrintWriter err = output().err();
        MachineLock lock = MachineLock.acquire(err::println);
        try (lock) {
            MachineCheckup.all().forEach(this::print);
            ForkCheckup forks = ForkCheckup.measure();
            forks.all().forEach(this::print);
            Optional<String> trouble = Report.chartTrouble();
            print(new Diagnosis(
                    "Fonts", trouble.isEmpty() ? "charts can be drawn" : "reports will have tables only", trouble));
            output().out().println();
            output().out()
                    .println(
                            warnings == 0
                                    ? "This machine is fit for measuring."
                                    : Words.count(warnings, "warning") + ".");
            return ExitStatus.of(List.of(forks.run()));
        }
    }

    private void print(Diagnosis diagnosis) {
        boolean warning = diagnosis.remedy().isPresent();
        warnings += warning ? 1 : 0;
        line(String.format(Locale.ROOT, "%-8s %s", warning ? "WARNING" : "ok", diagnosis.topic()), diagnosis.finding());
        diagnosis.remedy().ifPresent(remedy -> line("", "-> " + remedy));
    }

    private void line(String lead, String text) {
        String wrapped =
                WordUtils.wrap(Output.plain(text), WIDTH - INDENT, System.lineSeparator() + " ".repeat(INDENT), false);
        output().out().println(lead + " ".repeat(INDENT - lead.length()) + wrapped);
    }
}
