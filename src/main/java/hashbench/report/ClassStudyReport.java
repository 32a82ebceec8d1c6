package hashbench.report;

import hashbench.report.Chart.DotRow;
import hashbench.report.Document.Block;
import hashbench.report.Document.Bullets;
import hashbench.report.Document.Prominence;
import hashbench.report.Document.Section;
import hashbench.report.Document.Text;
import hashbench.report.Table.Column;
import hashbench.result.ClaimVerdict;
import hashbench.study.Attempt;
import hashbench.study.Claim;
import hashbench.study.Study;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Many attempts at one study or lab: how each claim came out on each machine. Nothing is averaged across them. */
final class ClassStudyReport {
    private record Row(Attempt attempt, String machine, ClaimText text) {}

    private ClassStudyReport() {}

    static Document of(List<Attempt> unsorted) {
        List<Attempt> attempts = unsorted.stream()
                .sorted(Comparator.comparing(ClassStudyReport::machine))
                .toList();
        Study study = attempts.get(0).study();
        Map<String, List<Row>> byClaim = new LinkedHashMap<>();
        List<String> warnings = new ArrayList<>();
        for (Attempt attempt : attempts) {
            String machine = machine(attempt);
            attempt.judgements()
                    .forEach(judgement -> byClaim.computeIfAbsent(
                                    judgement.claim().id(), id -> new ArrayList<>())
                            .add(new Row(attempt, machine, new ClaimText(judgement))));
            StudyReport.warnings(attempt).forEach(warning -> warnings.add(attempt.name() + ": " + warning));
        }
        byClaim.values().removeIf(rows -> rows.get(0).text().claim().trial().isEmpty());
        long machines =
                attempts.stream().map(ClassStudyReport::machine).distinct().count();
        List<String> findings = new ArrayList<>(List.of(attempts.size() + " results of " + study.id() + ", from "
                + Labels.count(machines, "combination") + " of CPU and JDK."));
        List<Section> sections = new ArrayList<>();
        for (List<Row> rows : byClaim.values()) {
            findings.add(finding(rows));
            sections.add(section(rows));
        }
        if (!warnings.isEmpty()) {
            sections.add(new Section("Warnings", Prominence.ANSWER, List.of(new Bullets(warnings))));
        }
        return new Document(
                study.title(), "How the results vary across machines. Nothing is averaged.", findings, sections);
    }

    private static String machine(Attempt attempt) {
        return Entrant.kindOfMachine(attempt.runs().get(0));
    }

    private static String finding(List<Row> rows) {
        ClaimText first = rows.get(0).text();
        long holding = rows.stream()
                .filter(row -> row.text().judgement().verdict() == ClaimVerdict.HOLDS)
                .count();
        List<Double> values = values(rows).stream().sorted().toList();
        return first.claim().wording().says() + " That holds in " + holding + " of " + rows.size()
                + (values.isEmpty()
                        ? "."
                        : ", with figures from " + first.figure(values.get(0)) + " to "
                                + first.figure(values.get(values.size() - 1)) + ".");
    }

    private static String title(Row row) {
        Claim claim = row.text().claim();
        int question = row.attempt().study().questions().indexOf(claim);
        return (question < 0 ? "Claim" : "Question " + (question + 1)) + ": " + claim.id();
    }

    private static List<Double> values(List<Row> rows) {
        return rows.stream()
                .flatMap(row -> row.text().judgement().evidence().stream())
                .map(evidence -> evidence.estimate().value())
                .toList();
    }

    private static Section section(List<Row> rows) {
        ClaimText first = rows.get(0).text();
        List<Block> blocks = new ArrayList<>(List.of(new Text(
                first.claim().wording().ask().orElse(first.statement()) + " Expected: " + first.bounds() + ".")));
        List<DotRow> dots = new ArrayList<>();
        rows.stream()
                .collect(Collectors.groupingBy(Row::machine, LinkedHashMap::new, Collectors.toList()))
                .forEach((machine, own) -> dots.add(new DotRow(machine, 0, values(own))));
        if (!values(rows).isEmpty()) {
            blocks.add(new Chart.Dots(
                    "machines",
                    first.claim().wording().says(),
                    "One dot for each result.",
                    Labels.capitalised(first.measure()) + ", " + first.plainUnit(),
                    dots));
        }
        blocks.add(new Table(List.of(
                Column.text("Result", rows, row -> row.attempt().name()),
                Column.prose("Machine", rows, Row::machine),
                Column.numbers(
                        "Predicted",
                        rows,
                        row -> row.attempt()
                                .prediction(first.claim())
                                .map(first::figure)
                                .orElse("")),
                Column.numbers("Measured (interval)", rows, row -> row.text().measured()),
                Column.text("Verdict", rows, row -> row.text().verdict()),
                Column.prose("Why", rows, row -> row.text().judgement().reason()))));
        return new Section(title(rows.get(0)), Prominence.ANSWER, blocks);
    }
}
