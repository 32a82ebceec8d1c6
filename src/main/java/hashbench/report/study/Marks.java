package hashbench.report.study;

import hashbench.input.HandIn;
import hashbench.input.Inputs;
import hashbench.report.document.Page;
import hashbench.report.document.Section.Prominence;
import hashbench.report.document.Table;
import hashbench.report.export.Csv;
import hashbench.report.run.EnvironmentSections;
import hashbench.result.Fork;
import hashbench.stats.Estimate;
import hashbench.study.Attempt;
import hashbench.study.Attempts;
import hashbench.support.Privacy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code marks.csv}: the facts of each hand-in of a lab, and no grade. A copy may have other predictions, so each is judged as it came. */
public final class Marks {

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

        String told(Function<Attempt, String> fact) {
            return judged.map(JudgedAttempt::attempt).map(fact).orElse("");
        }

        boolean complete() {
            return judged.filter(
                            one -> one.attempt().isFinished() && one.attempt().failures() == 0)
                    .isPresent();
        }

        String note() {
            return judged.map(one -> String.join(" ", one.warnings())).orElseGet(() -> Privacy.text(problem));
        }
    }

    private final List<Row> rows = new ArrayList<>();
    private final Map<Object, List<String>> names = new HashMap<>();

    public Marks(Attempts attempts) {
        if (attempts.all().stream().anyMatch(attempt -> attempt.study().isLab())) {
            attempts.inputs().handIns().forEach(this::add);
        }
        for (Row row : rows) {
            row.fingerprints()
                    .forEach(print -> names.computeIfAbsent(print, unseen -> new ArrayList<>())
                            .add(row.handIn().name()));
        }
    }

    private void add(HandIn handIn) {
        Attempts own = new Attempts(Inputs.of(handIn.file(), handIn.runs()));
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
        Table.Builder<Row> table = Table.over(rows)
                .text("name", row -> row.handIn().name())
                .text("lab", row -> row.told(attempt -> attempt.study().id()))
                .text(
                        "machine",
                        row -> row.told(attempt ->
                                EnvironmentSections.kindOfMachine(attempt.runs().get(0))))
                .text("complete", row -> row.complete() ? "yes" : "no")
                .text("same-run-as", this::twinsOf)
                .text("note", Row::note)
                .text("file", row -> row.handIn().file());
        int fields = rows.stream().mapToInt(row -> answers(row).size()).max().orElse(0);
        IntStream.range(0, fields)
                .forEach(i -> table.text(
                        ANSWER.get(i % ANSWER.size()) + "-" + (1 + i / ANSWER.size()),
                        row -> i < answers(row).size() ? answers(row).get(i) : ""));
        return table.lines();
    }

    private String twinsOf(Row row) {
        return row.fingerprints()
                .flatMap(print -> names.getOrDefault(print, List.of()).stream())
                .filter(name -> !name.equals(row.handIn().name()))
                .distinct()
                .limit(MAX_NAMED)
                .collect(Collectors.joining("; "));
    }

    private static List<String> answers(Row row) {
        return row.judged().stream()
                .flatMap(judged -> judged.claims().stream())
                .filter(text -> text.claim().ask().isPresent())
                .flatMap(text -> Stream.of(
                        text.claim().id(),
                        Csv.number(text.prediction()),
                        Csv.number(text.estimate().map(Estimate::value)),
                        text.plainUnit(),
                        text.verdict()))
                .toList();
    }
}
