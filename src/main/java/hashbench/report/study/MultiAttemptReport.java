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
        int machines = Groups.of(attempts, judged -> machine(judged.attempt())).size();
        Page page = new Page(
                study.title(),
                attempts.size() + " results of " + study.id() + ", from " + Words.count(machines, "combination")
                        + " of CPU and JDK. Nothing is averaged.");
        List<List<ClaimText>> claims = Groups.of(
                attempts.stream()
                        .flatMap(judged -> judged.claims().stream())
                        .filter(text -> text.claim().criterion().isPresent())
                        .toList(),
                text -> text.claim().id());
        long everywhere = claims.stream()
                .filter(rows -> rows.stream().allMatch(ClaimText::holds))
                .count();
        page.finding(everywhere + " of " + Words.count(claims.size(), study.isLab() ? "effect" : "claim")
                + (study.isLab() ? " showed" : " held") + " in all " + attempts.size() + " results.");
        // A lab's page is projected, so all that names a student comes after the charts.
        claims.forEach(rows -> addChart(page.section(title(study, rows.get(0).claim()), Prominence.ANSWER), rows));
        claims.forEach(rows -> addTable(
                page.section(
                        title(study, rows.get(0).claim()) + ", by name",
                        study.isLab() ? Prominence.FOLDED : Prominence.ANSWER),
                rows));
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

    private static String title(Study study, Claim claim) {
        int question = study.questions().indexOf(claim);
        return (question < 0 ? "Claim" : "Question " + (question + 1)) + ": " + claim.id();
    }

    private static void addChart(Section section, List<ClaimText> rows) {
        ClaimText first = rows.get(0);
        section.text(first.claim().ask().orElse(""));
        if (!values(rows).isEmpty()) {
            List<DotRow> dots = new ArrayList<>();
            List<Double> predictions = rows.stream()
                    .flatMap(row -> row.prediction().stream())
                    .sorted()
                    .toList();
            if (!predictions.isEmpty()) {
                dots.add(new DotRow("Predicted", 1, predictions));
            }
            Groups.by(rows, row -> machine(row.attempt()))
                    .forEach((machine, own) -> dots.add(new DotRow(machine, 0, values(own))));
            section.add(new Chart.Dots(
                    "machines",
                    first.claim().says(),
                    "One dot for each result" + (predictions.isEmpty() ? "." : ", and for each prediction."),
                    Words.capitalised(first.measure()) + ", " + first.plainUnit(),
                    dots));
        }
        section.text(finding(rows) + " Expected: " + first.bounds() + ".");
    }

    private static void addTable(Section section, List<ClaimText> rows) {
        rows.forEach(row -> section.addAll(row.ratios()));
        section.add(Table.over(rows)
                .text("Result", row -> row.attempt().name())
                .prose("Machine", row -> machine(row.attempt()))
                .numbers("Predicted", row -> row.prediction().map(row::figure).orElse(""))
                .numbers("Measured (interval)", ClaimText::measured)
                .verdicts("Prediction", ClaimText::closeness)
                .text("Effect", ClaimText::verdict)
                .prose("Why", row -> row.judgement().reason())
                .build());
    }
}
