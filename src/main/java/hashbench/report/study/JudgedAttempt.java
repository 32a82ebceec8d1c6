package hashbench.report.study;

import hashbench.report.document.Words;
import hashbench.report.grid.CellText;
import hashbench.report.run.GapLines;
import hashbench.report.run.GoalText;
import hashbench.study.Attempt;
import java.util.ArrayList;
import java.util.List;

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
        List<String> replacements = Replacements.of(attempt);
        if (!replacements.isEmpty()) {
            warnings.add("This run differs from the study. " + String.join(" ", replacements));
        }
        long failed = GapLines.failures(attempt.runs());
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
}
