package hashbench.report.study;

import hashbench.report.document.Chart;
import hashbench.report.document.Chart.DotRow;
import hashbench.report.document.Page;
import hashbench.report.document.Section;
import hashbench.report.document.Section.Prominence;
import hashbench.report.document.Table;
import hashbench.report.run.EnvironmentSections;
import hashbench.stats.Estimate;
import hashbench.study.Attempt;
import hashbench.study.Claim;
import hashbench.study.Study;
import hashbench.support.Groups;
import hashbench.support.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Many attempts at one study or lab: how each claim came out on each machine. Nothing is averaged across them. */
final class MultiAttemptReport {
    private MultiAttemptReport() {}

    static Page of(List<JudgedAttempt> unsorted) {
        List<JudgedAttempt> attempts = unsorted.stream()
                .sorted(Comparator.comparing(judged -> machine(judged.attempt())))
                .toList();
        Study study = attempts.get(0).attempt().study();
        Page page = new Page(study.title(), "How the results vary across machines. Nothing is averaged.");
        int machines = Groups.of(attempts, judged -> machine(judged.attempt())).size();
        page.finding(attempts.size() + " results of " + study.id() + ", from " + Words.count(machines, "combination")
                + " of CPU and JDK.");
        List<ClaimText> tested = attempts.stream()
                .flatMap(judged -> judged.claims().stream())
                .filter(text -> text.claim().criterion().isPresent())
                .toList();
        for (List<ClaimText> rows : Groups.of(tested, text -> text.claim().id())) {
            page.finding(finding(rows));
            addSection(page, study, rows);
        }
        page.section("Warnings", Prominence.ANSWER)
                .bullets(attempts.stream()
                        .flatMap(judged -> judged.warnings().stream()
                                .map(warning -> judged.attempt().name() + ": " + warning))
                        .toList());
        return page;
    }

    private static String machine(Attempt attempt) {
        return Words.joined(
                ", ",
                EnvironmentSections.kindOfMachine(attempt.runs().get(0)),
                Attempt.partOf(attempt.runs().get(0)).replacedBy("--library").orElse(""));
    }

    private static String finding(List<ClaimText> rows) {
        ClaimText first = rows.get(0);
        List<Double> values = values(rows).stream().sorted().toList();
        return first.claim().says() + " That holds in "
                + rows.stream().filter(ClaimText::holds).count() + " of " + rows.size()
                + (values.isEmpty()
                        ? "."
                        : ", with figures from " + first.figure(values.get(0)) + " to "
                                + first.figure(values.get(values.size() - 1)) + ".");
    }

    private static List<Double> values(List<ClaimText> rows) {
        return rows.stream()
                .flatMap(row -> row.estimate().stream())
                .map(Estimate::value)
                .toList();
    }

    private static void addSection(Page page, Study study, List<ClaimText> rows) {
        ClaimText first = rows.get(0);
        Claim claim = first.claim();
        int question = study.questions().indexOf(claim);
        Section section = page.section(
                        (question < 0 ? "Claim" : "Question " + (question + 1)) + ": " + claim.id(), Prominence.ANSWER)
                .text(claim.ask().orElse(first.statement()) + " Expected: " + first.bounds() + ".");
        if (!values(rows).isEmpty()) {
            List<DotRow> dots = new ArrayList<>();
            Groups.by(rows, row -> machine(row.attempt()))
                    .forEach((machine, own) -> dots.add(new DotRow(machine, 0, values(own))));
            section.add(new Chart.Dots(
                    "machines",
                    claim.says(),
                    "One dot for each result.",
                    Words.capitalised(first.measure()) + ", " + first.plainUnit(),
                    dots));
        }
        section.add(Table.over(rows)
                .text("Result", row -> row.attempt().name())
                .prose("Machine", row -> machine(row.attempt()))
                .numbers("Predicted", row -> row.prediction().map(row::figure).orElse(""))
                .numbers("Measured (interval)", ClaimText::measured)
                .verdicts(ClaimText::verdict)
                .prose("Why", row -> row.judgement().reason())
                .build());
    }
}
