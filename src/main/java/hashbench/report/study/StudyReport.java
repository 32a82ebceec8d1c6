package hashbench.report.study;

import hashbench.report.document.Numbers;
import hashbench.report.document.Page;
import hashbench.report.document.Section;
import hashbench.report.document.Section.Prominence;
import hashbench.report.document.Table;
import hashbench.report.document.Unit;
import hashbench.report.grid.Labels;
import hashbench.report.run.Baselines;
import hashbench.report.run.EnvironmentSections;
import hashbench.report.run.GapLines;
import hashbench.report.why.ProfileSections;
import hashbench.result.Run;
import hashbench.result.Sample;
import hashbench.study.Attempt;
import hashbench.study.Published;
import hashbench.study.Study;
import hashbench.support.ShellCommand;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The page for one attempt at a paper or a lab. */
final class StudyReport {
    private StudyReport() {}

    static Page of(JudgedAttempt judged) {
        Attempt attempt = judged.attempt();
        Study study = attempt.study();
        Page page =
                new Page(study.title(), EnvironmentSections.line(attempt.runs().get(0)));
        new ClaimSections(judged).addTo(page);
        Section about = page.section(study.isLab() ? "The lab" : "The study", Prominence.PAGE)
                .text(study.citation().orElse(""));
        study.summary().forEach(about::text);
        judged.warnings().forEach(page::finding);
        List<ExhibitSection> exhibits = study.exhibits().stream()
                .map(exhibit -> new ExhibitSection(attempt, exhibit))
                .filter(ExhibitSection::hasFigures)
                .toList();
        // A paper has too many tables for a terminal, so there its first stands for all.
        exhibits.forEach(exhibit -> exhibit.addTo(
                page, study.isLab() || exhibits.indexOf(exhibit) == 0 ? Prominence.ANSWER : Prominence.PAGE));
        TrapSections.addTo(page, attempt);
        addProfiles(page, attempt.runs());
        page.section("Gaps", Prominence.ANSWER).bullets(gaps(attempt));
        page.section("What --quick changed", Prominence.ANSWER).bullets(attempt.thinned());
        page.section("The published protocol", Prominence.PAGE).bullets(study.protocol());
        page.section("How our run differs", Prominence.PAGE)
                .bullets(Stream.concat(judged.replacements().stream(), study.differences().stream())
                        .toList());
        EnvironmentSections.addMachine(page, attempt.runs());
        addMethod(page.section("Method", Prominence.PAGE), attempt);
        // Some have no cell on this machine, and so stand in no other table.
        page.appendix("All published figures").add(published(study.published()));
        return page;
    }

    private static void addProfiles(Page page, List<Run> runs) {
        List<Run> profiled =
                runs.stream().filter(run -> !run.profiles().isEmpty()).toList();
        Map<Sample, Sample> baselines = new HashMap<>();
        profiled.forEach(run -> baselines.putAll(Baselines.of(run)));
        new ProfileSections(
                        profiled.stream().flatMap(run -> run.samples().stream()).toList(),
                        sample ->
                                (runs.size() > 1 ? Attempt.partOf(sample.run()).part() + ": " : "")
                                        + new Labels(sample.run()).brief(sample.cell()),
                        baselines)
                // With --profile every timed part has them. A file asks for some, to name the steps of a curve.
                .addTo(page, runs.stream().allMatch(run -> run.forks().isEmpty() || profiled.contains(run)));
        runs.forEach(run -> EnvironmentSections.addPrintouts(page, run, new Labels(run)));
    }

    private static List<String> gaps(Attempt attempt) {
        return attempt.runs().stream()
                .flatMap(run -> GapLines.of(run, new Labels(run)).stream()
                        .map(line -> Attempt.partOf(run).part() + ": " + line))
                .toList();
    }

    private static void addMethod(Section section, Attempt attempt) {
        List<String> command = new ArrayList<>(List.of(
                attempt.study().isLab() ? "lab" : "reproduce", attempt.study().id()));
        command.addAll(attempt.thinned().isEmpty() ? List.of() : List.of("--quick"));
        command.addAll(attempt.replaced());
        for (String option : List.of("--precision", "--budget")) {
            attempt.runs().stream()
                    .flatMap(run -> run.setup().valuesOf(option).stream())
                    .findFirst()
                    .ifPresent(value -> command.addAll(List.of(option, value)));
        }
        section.add(Table.over(attempt.runs().stream()
                        .filter(run -> run.tallies().isEmpty())
                        .toList())
                .text("Part", run -> Attempt.partOf(run).part())
                .numbers("Cells", run -> Integer.toString(run.setup().cells().size()))
                .prose("Options", run -> String.join(" ", run.setup().command()))
                .build());
        section.bullets(
                List.of(
                        "A claim holds if its whole 95% interval lies within its bounds, and fails if the whole interval lies outside. Otherwise it is inconclusive.",
                        "A claim about several cases must hold in each. To fail, one must fail with an interval that is widened for their number.",
                        "Each fork is a new JVM, and counts as one value. Cells that took turns are compared round by round, and others by Welch's test.",
                        "Only orders and ratios are judged. A speed in MB/s depends on the machine, so it is shown but not judged."));
        section.command(
                "To repeat this (with the whole path of each file or folder of your own):", ShellCommand.of(command));
    }

    private static Table published(List<Published> figures) {
        return Table.over(figures)
                .text("Source", Published::source)
                .prose("Cells", figure -> figure.cells().toString().replaceAll("^\\{|}$", ""))
                .text("Metric", figure -> figure.quantity().id())
                .numbers("Value", figure -> {
                    Unit unit = Unit.fitting(figure.quantity().unit(), figure.value());
                    return Numbers.asPrinted(figure.value() * unit.factor()) + " " + unit.symbol();
                })
                .build();
    }
}
