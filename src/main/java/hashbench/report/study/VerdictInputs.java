package hashbench.report.study;

import hashbench.input.Input;
import hashbench.quality.Checked;
import hashbench.quality.Ideal;
import hashbench.report.document.Page;
import hashbench.report.export.Csv;
import hashbench.result.Axis;
import hashbench.result.Key;
import hashbench.study.Attempt;
import hashbench.study.Attempts;
import hashbench.study.ClaimVerdict;
import hashbench.study.Criterion;
import hashbench.support.Groups;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The inputs that get verdicts rather than a ranking: studies, labs and quality checks. */
public final class VerdictInputs {
    private static final String HEADING =
            "id,verdict,value,low,high,unit,lower-bound,upper-bound,expected,prediction,study,source,note";

    private final List<JudgedAttempt> attempts;
    private final List<Input<QualityReport>> qualityRuns;
    private final List<Attempt> markings;

    public VerdictInputs(Attempts found) {
        this.attempts = found.all().stream().map(JudgedAttempt::of).toList();
        this.markings = found.markings();
        this.qualityRuns = found.inputs().keeping(run -> run.study() == null && !run.ranked()).runs().stream()
                .map(run -> new Input<>(run.name(), new QualityReport(run.content())))
                .toList();
    }

    /** {@code ofAClass} is whether it has several students' results. */
    public record Judged(String name, Page page, boolean ofAClass) {}

    /** One for each study, each exercise and each quality run, under a short name. */
    public List<Judged> pages() {
        List<Judged> pages = new ArrayList<>();
        for (List<JudgedAttempt> own :
                Groups.of(attempts, judged -> judged.attempt().study().text())) {
            Attempt first = own.get(0).attempt();
            String id = first.study().id();
            // A changed file may have other claims, so it gets a report of its own.
            boolean versions = attempts.stream()
                            .filter(other -> other.attempt().study().id().equals(id))
                            .count()
                    > own.size();
            boolean ofAClass = own.size() > 1 && first.study().isLab();
            pages.add(new Judged(
                    id + (versions && !ofAClass ? ", as in " + first.name() : ""),
                    own.size() == 1 ? StudyReport.of(own.get(0)) : MultiAttemptReport.of(own),
                    ofAClass));
        }
        Groups.of(markings, marking -> marking.study().text())
                .forEach(own -> pages.add(
                        new Judged(own.get(0).study().id() + ", solutions", MarkingReport.of(own), own.size() > 1)));
        qualityRuns.forEach(
                run -> pages.add(new Judged(run.name(), run.content().page(), false)));
        return pages;
    }

    /** The rows of {@code verdicts.csv}; none if there is nothing to judge. */
    public List<List<String>> verdicts() {
        List<String> names = Stream.concat(
                        attempts.stream().map(judged -> judged.attempt().name()),
                        qualityRuns.stream().map(Input::name))
                .distinct()
                .toList();
        // Empty unless there are several to tell apart, so that a folder's name does not change its verdicts.
        UnaryOperator<String> source = name -> names.size() > 1 ? name : "";
        List<List<String>> rows = new ArrayList<>(names.isEmpty() ? List.of() : List.of(List.of(HEADING.split(","))));
        attempts.forEach(judged -> judged.claims()
                .forEach(
                        text -> rows.add(row(text, source.apply(judged.attempt().name())))));
        qualityRuns.forEach(run -> run.content()
                .checks()
                .forEach(checked ->
                        rows.add(row(checked, run.content().isShared(checked.cell()), source.apply(run.name())))));
        return rows;
    }

    private static List<String> row(ClaimText text, String source) {
        List<String> row = new ArrayList<>(List.of(text.claim().id(), text.verdict()));
        row.addAll(Csv.fields(text.estimate()));
        row.addAll(text.claim()
                .criterion()
                .map(Criterion::bounds)
                .map(bounds -> List.of(
                        text.plainUnit(),
                        Csv.number(bounds.low()),
                        Csv.number(bounds.high()),
                        Csv.number(bounds.about())))
                .orElse(List.of("", "", "", "")));
        row.addAll(List.of(Csv.number(text.prediction()), text.attempt().study().id(), source, text.remarks()));
        return row;
    }

    /** {@code shared} is whether several libraries have its algorithm. */
    private static List<String> row(Checked checked, boolean shared, String source) {
        Key cell = checked.cell();
        Ideal ideal = checked.ideal();
        String id = String.join(
                "/",
                cell.get(Axis.ALGORITHM) + (shared ? "@" + cell.get(Axis.PROVIDER) : ""),
                cell.get(Axis.SIZE),
                cell.get(Axis.PAYLOAD),
                checked.check().id());
        List<String> row = new ArrayList<>(List.of(
                id,
                (checked.failed() ? ClaimVerdict.FAILS : ClaimVerdict.HOLDS).id(),
                Csv.number(checked.value()),
                "",
                "",
                checked.check().unit()));
        row.addAll(List.of(
                Csv.number(ideal.low()), Csv.number(ideal.high()), Csv.number(ideal.typical()), "", "", source, ""));
        return row;
    }
}
