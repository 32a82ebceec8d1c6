package hashbench.report.study;

import hashbench.report.grid.CellText;
import hashbench.report.run.GoalText;
import hashbench.result.Axis;
import hashbench.result.Sample;
import hashbench.result.StudyPart;
import hashbench.study.Attempt;
import hashbench.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An attempt with its verdicts, which are reached once for the page and the CSV file. */
record JudgedAttempt(Attempt attempt, List<ClaimText> claims) {
    static JudgedAttempt of(Attempt attempt) {
        return new JudgedAttempt(
                attempt,
                attempt.judgements().stream()
                        .map(judgement -> new ClaimText(attempt, judgement))
                        .toList());
    }

    /** What a reader should know before trusting the verdicts. */
    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (!attempt.isFinished()) {
            warnings.add(
                    "This is unfinished, so no claim can hold yet. Finish it with --resume, or add the other ranks.");
        }
        if (!attempt.thinned().isEmpty()) {
            warnings.add("This was a quick run. It measured less than the full one, so its verdicts are weaker.");
        }
        List<String> replacements = replacements();
        if (!replacements.isEmpty()) {
            warnings.add("This run differs from the study. " + String.join(" ", replacements));
        }
        long failed = attempt.failures();
        if (failed > 0) {
            warnings.add(Words.count(failed, "measurement") + " failed: see the gaps.");
        }
        CellText.disturbance(attempt.runs().stream()
                        .flatMap(run -> run.samples().stream())
                        .toList())
                .ifPresent(warnings::add);
        attempt.runs()
                .forEach(run -> GoalText.finding(run)
                        .ifPresent(finding ->
                                warnings.add("[" + Attempt.partOf(run).part() + "] " + finding)));
        return warnings;
    }

    /** What the user put in place of the study's own forks, JVM or library. */
    List<String> replacements() {
        StudyPart part = Attempt.partOf(attempt.runs().get(0));
        return Stream.of(
                        part.replacedBy("--forks")
                                .map(count -> "Every cell had " + count + (count.equals("1") ? " fork" : " forks")
                                        + ", in place of the study's own number."),
                        part.replacedBy("--jvm")
                                .map(jvm -> "The forks ran on " + jvmOf().orElse(jvm) + ", chosen with --jvm."),
                        part.replacedBy("--library").map(library -> libraryOf(library)))
                .flatMap(Optional::stream)
                .toList();
    }

    private Optional<String> jvmOf() {
        return attempt.runs().stream()
                .flatMap(run -> run.forks().stream())
                .findFirst()
                .map(fork -> fork.jvm().version());
    }

    private String libraryOf(String typed) {
        List<Sample> cells = attempt.samples();
        List<Sample> users = cells.stream()
                .filter(cell -> !cell.cell()
                        .get(Axis.PROVIDER)
                        .equals(Attempt.planned(cell).get(Axis.PROVIDER)))
                .toList();
        if (users.isEmpty()) {
            return "The library " + typed + " was given, but nothing that was measured here uses it.";
        }
        String version = users.stream()
                .flatMap(cell -> cell.forks().stream())
                .findFirst()
                .map(fork -> fork.jvm().providerVersion())
                .orElse(typed);
        boolean partly = cells.stream()
                .anyMatch(cell -> !cell.forks().isEmpty()
                        && cell.cell().get(Axis.PROVIDER).equals(StudyPart.REPLACEABLE));
        return version + ", named " + users.get(0).cell().get(Axis.PROVIDER)
                + ", took the place of the bundled Bouncy Castle in the timed parts"
                + (partly ? ", for the one hash that it has." : ".");
    }
}
