package hashbench.report.study;

import hashbench.report.document.Page;
import hashbench.report.document.Section;
import hashbench.report.document.Section.Prominence;
import hashbench.report.grid.Labels;
import hashbench.result.Axis;
import hashbench.study.Attempt;
import hashbench.study.Lesson;
import hashbench.support.ShellCommand;
import hashbench.support.Words;
import java.util.List;

/** Shows the code of a study's traps, since a student may have nothing but the jar. */
final class TrapSections {
    private TrapSections() {}

    static void addTo(Page page, Attempt attempt) {

        List<Lesson> lessons = Lesson.of(attempt.samples().stream()
                .map(cell -> cell.cell().get(Axis.WORKLOAD))
                .distinct()
                .toList());
        // The jar's copies would not be what was measured.
        if (lessons.isEmpty() || !Attempt.partOf(attempt.runs().get(0)).java().isEmpty()) {
            return;
        }
        Section section = page.section("The traps and their fixes", Prominence.PAGE)
                .text("A trap is a benchmark that is wrong on purpose.");
        for (Lesson lesson : lessons) {
            section.heading(Words.capitalised(Labels.workload(lesson.workload())))
                    .command("The trap: " + lesson.fault(), lesson.trapCode())
                    .command("The fix: " + lesson.remedy(), lesson.fixCode());
        }
        section.command(
                "To get the whole files:",
                ShellCommand.of(List.of(
                        attempt.study().isLab() ? "lab" : "reproduce",
                        attempt.study().id(),
                        "--export",
                        "sources")));
    }
}
