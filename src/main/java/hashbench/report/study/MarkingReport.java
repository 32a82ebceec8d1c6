package hashbench.report.study;

import hashbench.marking.Mark;
import hashbench.report.document.Chart;
import hashbench.report.document.Numbers;
import hashbench.report.document.Page;
import hashbench.report.document.Section;
import hashbench.report.document.Section.Prominence;
import hashbench.report.document.Table;
import hashbench.report.grid.CellText;
import hashbench.report.grid.Ratios;
import hashbench.report.run.EnvironmentSections;
import hashbench.report.why.ProfileSections;
import hashbench.result.Axis;
import hashbench.result.Metric;
import hashbench.result.Sample;
import hashbench.stats.Estimate;
import hashbench.study.Attempt;
import hashbench.study.Exercise;
import hashbench.support.Words;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.math3.stat.StatUtils;

/** The page for the solutions of an exercise: one student's, or a whole class's. */
final class MarkingReport {
    private static final String RULE =
            "The speed-up is the start's time over the solution's. The score is its logarithm over that of the"
                    + " reference's speed-up, kept between 0 and 1. So each doubling of the speed counts the same.";

    private MarkingReport() {}

    /** {@code markings} are of one lab. */
    static Page of(List<Attempt> markings) {
        Attempt first = markings.get(0);
        List<Mark> marks = markings.stream()
                .flatMap(marking -> Mark.allOf(marking.runs()).stream())
                .toList();
        Page page = new Page(
                first.study().title(),
                markings.size() == 1
                        ? EnvironmentSections.line(first.runs().get(0))
                        : "Each was measured on its own machine.");
        if (first.runs().size() < marks.get(0).batches()) {
            page.finding("Only " + first.runs().size() + " of " + marks.get(0).batches()
                    + " batches have begun, so some hand-ins are missing. Finish with --resume.");
        }
        if (marks.size() == 1) {
            addOne(page, marks.get(0));
        } else {
            addClass(page, marks, markings.size() > 1);
        }
        CellText.disturbance(marks.stream()
                        .flatMap(mark -> mark.samples().stream())
                        .distinct()
                        .toList())
                .ifPresent(page::finding);
        if (markings.size() == 1) {
            Page machine = Page.untitled();
            EnvironmentSections.addMachine(machine, first.runs().subList(0, 1));
            page.includeFolded(title -> title, machine);
        }
        return page;
    }

    static String note(Mark mark) {
        return mark.fault()
                .or(mark::obstacle)
                .map(why -> (why.matches("(?s)\\S+\\.java.*") ? why : Words.capitalised(why))
                        .replaceFirst("[.?]?$", why.endsWith("?") ? "?" : "."))
                .orElse("");
    }

    private static String score(double score) {
        return String.format(Locale.ROOT, "%.2f", score);
    }

    private static void addOne(Page page, Mark mark) {
        if (mark.fault().isPresent() || mark.score().isEmpty()) {
            page.finding((mark.fault().isPresent()
                            ? "The solution is not right, so its score is 0. "
                            : "There is no score. ")
                    + note(mark));
            return;
        }
        page.finding("The solution is right. Its speed-up is "
                + Numbers.ratio(mark.speedUp().orElseThrow()) + ", and its score is "
                + score(mark.score().orElseThrow()) + " of 1.");
        page.finding("The reference's speed-up is " + Numbers.ratio(mark.room().orElseThrow()) + ".");
        Sample start = mark.sampleOf(Exercise.START).orElseThrow();
        Sample own = mark.sampleOf(mark.solution().provider()).orElseThrow();
        List<Sample> rows =
                List.of(start, own, mark.sampleOf(Exercise.REFERENCE).orElseThrow());
        Section section = page.section("Against the start and the reference", Prominence.ANSWER);
        Ratios.addSpeeds(section, rows, any -> Optional.of(start));
        section.addAll(Ratios.chart("Speed-up over the start", rows, any -> Optional.of(start), MarkingReport::name))
                .add(Table.over(rows)
                        .text("Code", MarkingReport::name)
                        .numbers("Time", sample -> Numbers.time(sample.mean(Metric.TIME)) + CellText.star(sample))
                        .numbers(
                                "Speed-up (interval)",
                                sample -> sample.equals(start) ? "" : Numbers.ratio(sample.speedOver(start)))
                        .numbers("Allocation", CellText::allocation)
                        .build())
                .text(RULE)
                .notes(CellText.legend(rows, "* "));
        new ProfileSections(List.of(own, start), MarkingReport::name, Map.of(own, start)).addTo(page, true);
    }

    private static String name(Sample sample) {
        String provider = sample.cell().get(Axis.PROVIDER);
        return "the " + (List.of(Exercise.START, Exercise.REFERENCE).contains(provider) ? provider : "solution");
    }

    private static void addClass(Page page, List<Mark> marks, boolean atHome) {
        List<Mark> right =
                marks.stream().filter(mark -> mark.correct().orElse(false)).toList();
        double[] scores = right.stream()
                .flatMap(mark -> mark.score().stream())
                .mapToDouble(score -> score)
                .toArray();
        List<Mark> open =
                marks.stream().filter(mark -> mark.correct().isEmpty()).toList();
        if (!open.isEmpty()) {
            page.finding(open.size() + " of " + marks.size() + " solutions have no result. " + note(open.get(0)));
        }
        page.finding(right.size() + " of " + (marks.size() - open.size()) + (open.isEmpty() ? " solutions" : " others")
                + " are right."
                + (scores.length == 0
                        ? ""
                        : " Their median score is " + score(StatUtils.percentile(scores, 50)) + " of 1."));
        if (atHome) {
            page.finding(
                    "These are the students' own results, which nothing proves unedited. For marks, measure their files again with lab --solution.");
        }
        List<Double> speedUps = right.stream()
                .flatMap(mark -> mark.speedUp().stream())
                .map(Estimate::value)
                .sorted()
                .toList();
        List<Double> rooms = marks.stream()
                .flatMap(mark -> mark.room().stream())
                .map(Estimate::value)
                .distinct()
                .toList();
        page.section("The class", Prominence.ANSWER)
                .addAll(
                        speedUps.isEmpty()
                                ? List.of()
                                : List.of(new Chart.Dots(
                                        "speed-ups",
                                        "How much faster than the start?",
                                        "One dot for each right solution, and for each time that the reference was measured.",
                                        "Speed-up",
                                        List.of(
                                                new Chart.DotRow("solutions", 0, speedUps),
                                                new Chart.DotRow("reference", 1, rooms)))))
                .text(RULE + " marks.csv has a row for each hand-in.");
        Section names = page.section("Each hand-in, by name", Prominence.FOLDED);
        right.forEach(mark -> Ratios.addSpeeds(
                names,
                mark.sampleOf(mark.solution().provider()).stream().toList(),
                any -> mark.sampleOf(Exercise.START)));
        names.add(Table.over(marks)
                .text("Name", mark -> mark.solution().name())
                .numbers("Score", mark -> mark.score().map(MarkingReport::score).orElse(""))
                .numbers(
                        "Speed-up (interval)",
                        mark -> mark.speedUp().map(Numbers::ratio).orElse(""))
                .prose("Note", MarkingReport::note)
                .build());
    }
}
