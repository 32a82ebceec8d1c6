package hashbench.report.study;

import hashbench.input.HandIn;
import hashbench.input.Inputs;
import hashbench.marking.Mark;
import hashbench.report.document.Page;
import hashbench.report.document.Section.Prominence;
import hashbench.report.document.Table;
import hashbench.report.export.Csv;
import hashbench.report.run.EnvironmentSections;
import hashbench.result.Fork;
import hashbench.result.Run;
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

/** {@code marks.csv}: the facts of each hand-in of a lab, and for an exercise its score. A copy may have other predictions, so each is judged as it came. */
public final class Marks {

    /** The columns of each question, which its number follows. */
    private static final List<String> ANSWER = List.of("question", "prediction", "measured", "unit", "verdict");

    private static final int MAX_NAMED = 10;

    private record Row(HandIn handIn, Optional<JudgedAttempt> judged, Optional<Mark> mark, String problem) {

        private List<Run> runs() {
            return judged.map(one -> one.attempt().runs())
                    .orElse(mark.map(Mark::run).stream().toList());
        }

        /** Nobody measures the same nanoseconds twice, so they show a copy even if its id was changed. Solutions of one batch share a run. */
        Stream<Object> fingerprints() {
            return runs().stream()
                    .filter(run -> !run.marksSolutions()
                            || Attempt.partOf(run).solutions().size() == 1)
                    .flatMap(run -> Stream.concat(
                            Stream.of(run.id()), run.forks().stream().limit(1).map(Fork::measured)));
        }

        Stream<Object> sourcePrints() {
            return mark
                    .map(one -> one.solution().print())
                    .filter(print -> !print.isEmpty())
                    .map(Object.class::cast)
                    .stream();
        }

        String told(Function<Run, String> fact) {
            return runs().stream().findFirst().map(fact).orElse("");
        }

        boolean complete() {
            return mark.flatMap(Mark::score).isPresent()
                    || judged.filter(one ->
                                    one.attempt().isFinished() && one.attempt().failures() == 0)
                            .isPresent();
        }

        String note() {
            return judged.map(one -> String.join(" ", one.warnings()))
                    .or(() -> mark.map(MarkingReport::note))
                    .orElseGet(() -> Privacy.text(problem));
        }
    }

    private final List<Row> rows = new ArrayList<>();
    private final Map<Object, List<String>> names = new HashMap<>();

    public Marks(Attempts attempts) {
        List<Attempt> markings = attempts.markings();
        if (markings.size() == 1 && attempts.all().isEmpty()) {
            Mark.allOf(markings.get(0).runs())
                    .forEach(mark -> add(
                            new HandIn(mark.solution().name(), mark.solution().file(), List.of(), ""), mark));
        } else if (!markings.isEmpty()
                || attempts.all().stream().anyMatch(attempt -> attempt.study().isLab())) {
            attempts.inputs().handIns().forEach(this::add);
        }
        for (Row row : rows) {
            Stream.concat(row.fingerprints(), row.sourcePrints())
                    .forEach(print -> names.computeIfAbsent(print, unseen -> new ArrayList<>())
                            .add(row.handIn().name()));
        }
    }

    private void add(HandIn handIn, Mark mark) {
        rows.add(new Row(handIn, Optional.empty(), Optional.of(mark), ""));
    }

    private void add(HandIn handIn) {
        Attempts own = new Attempts(Inputs.of(handIn.file(), handIn.runs()));
        own.all()
                .forEach(attempt ->
                        rows.add(new Row(handIn, Optional.of(JudgedAttempt.of(attempt)), Optional.empty(), "")));
        List<Mark> marks = own.markings().stream()
                .flatMap(marking -> Mark.allOf(marking.runs()).stream())
                .toList();
        marks.forEach(mark -> add(
                marks.size() == 1
                        ? handIn
                        : new HandIn(mark.solution().name(), mark.solution().file(), List.of(), ""),
                mark));
        if (own.all().isEmpty() && marks.isEmpty()) {
            rows.add(new Row(
                    handIn,
                    Optional.empty(),
                    Optional.empty(),
                    handIn.problem().isEmpty()
                            ? own.inputs().skipped().stream().findFirst().orElse("This is a result, but not of a lab.")
                            : handIn.problem()));
        }
    }

    /** Says who needs a second look. */
    public void addTo(Page page) {
        if (rows.size() < 2 || rows.stream().allMatch(row -> row.mark().isPresent())) {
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
                .text("lab", row -> row.told(run -> Attempt.partOf(run).study()))
                .text("machine", row -> row.told(EnvironmentSections::kindOfMachine))
                .text("complete", row -> row.complete() ? "yes" : "no")
                .text("same-run-as", row -> twinsOf(row, row.fingerprints()))
                .text("note", Row::note)
                .text("file", row -> row.handIn().file());
        if (rows.stream().anyMatch(row -> row.mark().isPresent())) {
            table.text(
                    "correct",
                    row -> row.mark()
                            .flatMap(Mark::correct)
                            .map(right -> right ? "yes" : "no")
                            .orElse(""));
            Csv.estimates(table, "speed-up", row -> row.mark().flatMap(Mark::speedUp))
                    .text(
                            "score",
                            row -> Csv.number(
                                    row.mark().flatMap(Mark::score).map(score -> Math.round(1000 * score) / 1000.0)))
                    .text("same-source-as", row -> twinsOf(row, row.sourcePrints()));
        }
        int fields = rows.stream().mapToInt(row -> answers(row).size()).max().orElse(0);
        IntStream.range(0, fields)
                .forEach(i -> table.text(
                        ANSWER.get(i % ANSWER.size()) + "-" + (1 + i / ANSWER.size()),
                        row -> i < answers(row).size() ? answers(row).get(i) : ""));
        return table.lines();
    }

    private String twinsOf(Row row, Stream<Object> prints) {
        return prints.flatMap(print -> names.getOrDefault(print, List.of()).stream())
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
