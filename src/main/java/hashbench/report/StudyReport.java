package hashbench.report;

import hashbench.report.Document.Block;
import hashbench.report.Document.Bullets;
import hashbench.report.Document.Command;
import hashbench.report.Document.Prominence;
import hashbench.report.Document.Section;
import hashbench.report.Document.Text;
import hashbench.report.Table.Column;
import hashbench.result.Gap;
import hashbench.result.Run;
import hashbench.study.Attempt;
import hashbench.study.Exhibit;
import hashbench.study.Published;
import hashbench.study.Study;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The page for one attempt at a paper or a lab. */
final class StudyReport {
    private final Attempt attempt;
    private final Study study;

    private StudyReport(Attempt attempt) {
        this.attempt = attempt;
        this.study = attempt.study();
    }

    static Document of(Attempt attempt) {
        return new StudyReport(attempt).compose();
    }

    private Document compose() {
        ClaimSections claims = new ClaimSections(attempt);
        List<String> findings = new ArrayList<>(claims.findings());
        findings.addAll(warnings(attempt));
        List<Section> sections = new ArrayList<>();
        List<Block> about = Stream.concat(study.citation().stream(), study.summary().stream())
                .<Block>map(Text::new)
                .toList();
        if (!about.isEmpty()) {
            sections.add(new Section(study.isLab() ? "The lab" : "The study", Prominence.PAGE, about));
        }
        sections.addAll(claims.sections());
        List<Section> exhibits = new ArrayList<>();
        for (Exhibit exhibit : study.exhibits()) {
            // A paper has too many tables for a terminal, so there its first stands for all.
            ExhibitSection.of(
                            attempt, exhibit, study.isLab() || exhibits.isEmpty() ? Prominence.ANSWER : Prominence.PAGE)
                    .ifPresent(exhibits::add);
        }
        sections.addAll(exhibits);
        addList(sections, "Gaps", Prominence.ANSWER, gaps());
        addList(sections, "What --quick thinned out", Prominence.ANSWER, attempt.thinned());
        addList(sections, "The published protocol", Prominence.PAGE, study.protocol());
        addList(sections, "How our run differs", Prominence.PAGE, study.differences());
        sections.add(CircumstancesSections.machine(attempt.runs()));
        sections.add(method());
        published().ifPresent(sections::add);
        return new Document(
                study.title(), RunReport.circumstances(attempt.runs().get(0)), findings, sections);
    }

    /** What a reader should know before trusting the verdicts. */
    static List<String> warnings(Attempt attempt) {
        List<String> warnings = new ArrayList<>();
        if (!attempt.isFinished()) {
            warnings.add(
                    "This is unfinished, so no claim can hold yet. Finish it with --resume, or add the other ranks.");
        }
        if (!attempt.thinned().isEmpty()) {
            warnings.add("This was a quick run. Its verdicts are on fewer cells and forks than the full protocol's.");
        }
        long failed = attempt.runs().stream()
                .flatMap(run -> run.gaps().stream())
                .filter(Gap::failed)
                .count();
        if (failed > 0) {
            warnings.add(Labels.count(failed, "cell") + " failed: see the gaps.");
        }
        return warnings;
    }

    private static void addList(List<Section> sections, String title, Prominence prominence, List<String> items) {
        if (!items.isEmpty()) {
            sections.add(new Section(title, prominence, List.of(new Bullets(items))));
        }
    }

    private List<String> gaps() {
        return attempt.runs().stream()
                .flatMap(run -> GapLines.of(run, new Labels(run)).stream()
                        .map(line -> Attempt.partOf(run).part() + ": " + line))
                .toList();
    }

    private Section method() {
        List<Run> timed =
                attempt.runs().stream().filter(run -> run.tallies().isEmpty()).toList();
        Table parts = new Table(List.of(
                Column.text("Part", timed, run -> Attempt.partOf(run).part()),
                Column.numbers(
                        "Cells",
                        timed,
                        run -> Integer.toString(run.setup().cells().size())),
                Column.prose(
                        "Options", timed, run -> String.join(" ", run.setup().command()))));
        List<String> command = new ArrayList<>(List.of(study.isLab() ? "lab" : "reproduce", study.id()));
        command.addAll(attempt.thinned().isEmpty() ? List.of() : List.of("--quick"));
        List<Block> blocks = new ArrayList<>(timed.isEmpty() ? List.of() : List.of(parts));
        blocks.addAll(List.of(
                new Bullets(
                        List.of(
                                "A claim holds if its whole 95% interval lies within its bounds, and fails if the whole interval lies outside. Otherwise it is inconclusive.",
                                "A claim about several cases must hold in each. To fail, one must fail with an interval that is widened for their number.",
                                "Each fork is a new JVM, and counts as one value. Cells that took turns are compared round by round, and others by Welch's test.",
                                "Orders and ratios are judged. Absolute speeds belong to their hardware, and are only context.")),
                new Text("To repeat this (with the file's path in place of the name, if it is your own):"),
                new Command(ShellCommand.of(command))));
        return new Section("Method", Prominence.PAGE, blocks);
    }

    /** Some have no cell on this machine, and so stand in no other table. */
    private Optional<Section> published() {
        List<Published> figures = study.published();
        Table table = new Table(List.of(
                Column.text("Source", figures, Published::source),
                Column.prose(
                        "Cells", figures, figure -> figure.cells().toString().replaceAll("^\\{|}$", "")),
                Column.text("Metric", figures, figure -> figure.quantity().id()),
                Column.numbers("Value", figures, figure -> {
                    Unit unit = Unit.fitting(figure.quantity(), figure.value());
                    return Numbers.asPrinted(figure.value() * unit.factor()) + " " + unit.symbol();
                })));
        return figures.isEmpty()
                ? Optional.empty()
                : Optional.of(new Section("All published figures", Prominence.FOLDED, List.of(table)));
    }
}
