package hashbench.report.study;

import hashbench.report.document.Page;
import hashbench.report.document.Section.Prominence;
import hashbench.report.document.Table;
import hashbench.study.Claim;
import hashbench.study.Study;
import java.util.List;

/** A lab's questions, to print and fill in. It has nothing of the claims but what they ask, since the rest gives the answers away. */
public final class Worksheet {
    /** A space that does not break, so that an empty box has a height. */
    private static final String BLANK = "\u00a0";

    private Worksheet() {}

    /** {@code typed} is the lab as a student names it. */
    public static Page of(Study lab, String typed) {
        Page page = new Page(lab.title(), "Name: ______________________    CPU and JDK: ______________________");
        lab.summary().forEach(page::finding);
        page.section("What to do", Prominence.PAGE)
                .command(
                        "Write down a prediction for each question. Then measure:",
                        "java -jar hashbench.jar lab " + typed);
        for (Claim question : lab.questions()) {
            page.section("Question " + (lab.questions().indexOf(question) + 1), Prominence.PAGE)
                    .text(question.ask().orElseThrow())
                    .add(lines("Your prediction:", "Measured, with its interval:", "Why, in your own words:", BLANK));
        }
        lab.exercise()
                .ifPresent(exercise -> page.section("Make it fast", Prominence.PAGE)
                        .command(
                                "The lab leaves " + exercise.file()
                                        + " in its folder. Edit it, and get your score with:",
                                "java -jar hashbench.jar lab " + typed + " --solution " + exercise.file())
                        .add(lines(
                                "The line at fault, and why:",
                                BLANK,
                                "What you changed:",
                                BLANK,
                                "Your speed-up and score:")));
        return page;
    }

    private static Table lines(String... leads) {
        return Table.over(List.of(leads)).text("Your answer", lead -> lead).build();
    }
}
