package hashbench.report;

import hashbench.result.Axis;
import hashbench.result.Checked;
import hashbench.result.Ideal;
import hashbench.result.Key;
import hashbench.result.Run;
import hashbench.result.input.Input;
import hashbench.result.input.Inputs;
import hashbench.study.Attempt;
import hashbench.study.Judgement;
import hashbench.study.Trial;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The inputs that get verdicts rather than a ranking: studies, labs and quality checks. */
record Judged(List<Attempt> attempts, List<Input<Run>> qualityRuns) {
    private static final List<String> HEADING = List.of(
            "id",
            "verdict",
            "value",
            "low",
            "high",
            "unit",
            "lower-bound",
            "upper-bound",
            "expected",
            "prediction",
            "study",
            "source",
            "note");

    static Judged among(Inputs inputs) {
        return new Judged(
                Attempt.among(inputs),
                inputs.runs().stream()
                        .filter(run ->
                                run.content().study() == null && !run.content().ranked())
                        .toList());
    }

    boolean isEmpty() {
        return attempts.isEmpty() && qualityRuns.isEmpty();
    }

    /** One for each study and each quality run, under a short name. */
    List<Input<Document>> documents() {
        List<Input<Document>> documents = new ArrayList<>();
        attempts.stream()
                .collect(Collectors.groupingBy(
                        attempt -> attempt.study().text(), LinkedHashMap::new, Collectors.toList()))
                .values()
                .forEach(own -> {
                    Attempt first = own.get(0);
                    // A changed file may have other claims, so it gets a report of its own.
                    boolean versions = attempts.stream()
                                    .filter(other -> other.study()
                                            .id()
                                            .equals(first.study().id()))
                                    .count()
                            > own.size();
                    documents.add(new Input<>(
                            first.study().id() + (versions ? ", as in " + first.name() : ""),
                            own.size() == 1 ? StudyReport.of(first) : ClassStudyReport.of(own)));
                });
        qualityRuns.forEach(run -> documents.add(new Input<>(run.name(), new QualityReport(run.content()).document())));
        return documents;
    }

    /** The inputs with each study's runs under the name of their attempt. */
    Inputs renamed(Inputs inputs) {
        List<Input<Run>> runs = new ArrayList<>(inputs.runs().stream()
                .filter(run -> run.content().study() == null)
                .toList());
        attempts.forEach(attempt -> attempt.runs().forEach(run -> runs.add(new Input<>(attempt.name(), run))));
        return new Inputs(runs, inputs.imports(), inputs.skipped(), inputs.repeats());
    }

    /** The rows of {@code verdicts.csv}. */
    List<List<String>> verdicts() {
        List<List<String>> rows = new ArrayList<>(List.of(HEADING));
        attempts.forEach(attempt -> attempt.judgements().forEach(judgement -> rows.add(row(attempt, judgement))));
        qualityRuns.forEach(run -> Checked.allOf(run.content()).forEach(checked -> rows.add(row(run.name(), checked))));
        return rows;
    }

    private List<String> row(Attempt attempt, Judgement judgement) {
        ClaimText text = new ClaimText(judgement);
        List<String> row = new ArrayList<>(List.of(judgement.claim().id(), text.verdict()));
        row.addAll(judgement
                .evidence()
                .map(evidence -> Csv.fields(evidence.estimate()))
                .orElse(List.of("", "", "")));
        row.addAll(judgement
                .claim()
                .trial()
                .map(Trial::bounds)
                .map(bounds -> List.of(
                        text.plainUnit(),
                        Csv.number(bounds.low()),
                        Csv.number(bounds.high()),
                        bounds.about().map(Csv::number).orElse("")))
                .orElse(List.of("", "", "", "")));
        row.addAll(List.of(
                attempt.prediction(judgement.claim()).map(Csv::number).orElse(""),
                attempt.study().id(),
                source(attempt.name()),
                text.remarks()));
        return row;
    }

    private List<String> row(String source, Checked checked) {
        Key cell = checked.cell();
        Ideal ideal = checked.ideal();
        return List.of(
                String.join(
                        "/",
                        cell.get(Axis.ALGORITHM),
                        cell.get(Axis.SIZE),
                        cell.get(Axis.PAYLOAD),
                        checked.check().id()),
                checked.verdict().id(),
                Csv.number(checked.value()),
                "",
                "",
                checked.check().unit(),
                Csv.number(ideal.low()),
                Csv.number(ideal.high()),
                Csv.number(ideal.typical()),
                "",
                "",
                source(source),
                "");
    }

    /** Empty unless there are several to tell apart, so that a folder's name does not change its verdicts. */
    private String source(String name) {
        return Stream.concat(
                                attempts.stream().map(Attempt::name),
                                qualityRuns.stream().map(Input::name))
                        .allMatch(name::equals)
                ? ""
                : name;
    }
}
