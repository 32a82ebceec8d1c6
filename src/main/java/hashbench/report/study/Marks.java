package hashbench.report.study;

import hashbench.input.HandIn;
import hashbench.input.Inputs;
import hashbench.report.document.Page;
import hashbench.report.document.Section.Prominence;
import hashbench.report.document.Table;
import hashbench.report.export.Csv;
import hashbench.report.run.EnvironmentSections;
import hashbench.report.run.GapLines;
import hashbench.result.Fork;
import hashbench.study.Attempt;
import hashbench.study.Attempts;
import hashbench.support.Privacy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code marks.csv}: the facts of each hand-in of a lab, and no grade. A copy may have other predictions, so each is judged as it came. */
public final class Marks {

    private static final List<String> HEADING =
            List.of("name", "lab", "machine", "complete", "same-run-as", "note", "file");

    /** The columns of each question, which its number follows. */
    private static final List<String> ANSWER = List.of("question", "prediction", "measured", "unit", "verdict");

    private static final int MAX_NAMED = 10;

    private record Row(HandIn handIn, Optional<JudgedAttempt> judged, String problem) {

        /** Nobody measures the same nanoseconds twice, so they show a copy even if its id was changed. */
        Stream<Object> fingerprints() {
            return judged.stream()
                    .flatMap(one -> one.attempt().runs().stream())
                    .flatMap(run -> Stream.concat(
                            Stream.of(run.id()), run.forks().stream().limit(1).map(Fork::measured)));
        }

        boolean complete() {
            return judged.filter(one -> one.attempt().isFinished()
                            && GapLines.failures(one.attempt().runs()) == 0)
                    .isPresent();
        }

        String note() {
            return judged.map(one -> String.join(" ", one.warnings())).orElseGet(() -> Privacy.text(problem));
        }
    }

    private final List<Row> rows = new ArrayList<>();
    private final Map<Object, List<Integer>> byFingerprint = new HashMap<>();

    public Marks(Attempts attempts) {
        if (attempts.all().stream().anyMatch(attempt -> attempt.study().isLab())) {
            attempts.inputs().handIns().forEach(this::add);
        }
        IntStream.range(0, rows.size())
                .forEach(i -> rows.get(i)
                        .fingerprints()
                        .forEach(print -> byFingerprint
                                .computeIfAbsent(print, unseen -> new ArrayList<>())
                                .add(i)));
    }

    private void add(HandIn handIn) {
        Attempts own = Attempts.readableIn(Inputs.of(handIn.file(), handIn.runs()));
        own.all().forEach(attempt -> rows.add(new Row(handIn, Optional.of(JudgedAttempt.of(attempt)), "")));
        if (own.all().isEmpty()) {
            rows.add(new Row(
                    handIn,
                    Optional.empty(),
                    handIn.problem().isEmpty()
                            ? own.inputs().skipped().stream().findFirst().orElse("This is a result, but not of a lab.")
                            : handIn.problem()));
        }
    }

    /** Says who needs a second look. */
    public void addTo(Page page) {
        if (rows.size() < 2) {
            return;
        }
        page.finding("marks.csv has a row for each of the " + rows.size() + " hand-ins. Complete: "
                + rows.stream().filter(Row::complete).count() + " of " + rows.size() + ".");
        page.section("Hand-ins that are not complete", Prominence.ANSWER)
                .add(Table.over(rows.stream().filter(row -> !row.complete()).toList())
                        .prose("Name", row -> row.handIn().name())
                        .prose("Why", Row::note)
                        .build());
    }

    /** None if there is no lab. */
    public List<List<String>> rows() {
        if (rows.isEmpty()) {
            return List.of();
        }
        int questions = rows.stream()
                .mapToInt(row -> answers(row).size() / ANSWER.size())
                .max()
                .orElse(0);
        List<String> heading = new ArrayList<>(HEADING);
        IntStream.rangeClosed(1, questions)
                .forEach(number -> ANSWER.forEach(column -> heading.add(column + "-" + number)));
        List<List<String>> table = new ArrayList<>(List.of(heading));
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            Optional<Attempt> attempt = row.judged().map(JudgedAttempt::attempt);
            List<String> fields = new ArrayList<>(List.of(
                    row.handIn().name(),
                    attempt.map(one -> one.study().id()).orElse(""),
                    attempt.map(one ->
                                    EnvironmentSections.kindOfMachine(one.runs().get(0)))
                            .orElse(""),
                    row.complete() ? "yes" : "no",
                    twinsOf(i),
                    row.note(),
                    row.handIn().file()));
            fields.addAll(answers(row));
            fields.addAll(Collections.nCopies(heading.size() - fields.size(), ""));
            table.add(fields);
        }
        return table;
    }

    private String twinsOf(int index) {
        String own = rows.get(index).handIn().name();
        return rows.get(index)
                .fingerprints()
                .flatMap(print -> byFingerprint.getOrDefault(print, List.of()).stream())
                .map(other -> rows.get(other).handIn().name())
                .filter(name -> !name.equals(own))
                .distinct()
                .limit(MAX_NAMED)
                .collect(Collectors.joining("; "));
    }

    private static List<String> answers(Row row) {
        return row.judged().stream()
                .flatMap(judged -> judged.claims().stream())
                .filter(text -> text.claim().wording().ask().isPresent())
                .flatMap(text -> Stream.of(
                        text.claim().id(),
                        text.prediction().map(Csv::number).orElse(""),
                        text.judgement()
                                .evidence()
                                .map(evidence -> Csv.number(evidence.estimate().value()))
                                .orElse(""),
                        text.plainUnit(),
                        text.verdict()))
                .toList();
    }
}
