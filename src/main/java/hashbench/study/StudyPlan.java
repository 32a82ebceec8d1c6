package hashbench.study;

import hashbench.measure.Rank;
import hashbench.measure.Request;
import hashbench.measure.plan.StoredCommand;
import hashbench.result.BadInputException;
import hashbench.result.Key;
import hashbench.result.StudyPart;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A study, planned for this machine. Whatever can be refused is refused here, before any measuring.
 *
 * @param replaced as {@link StudyPart#replaced}
 */
public record StudyPlan(Study study, List<Step> steps, List<String> replaced) {

    private static final Request NOTHING = new Request(Map.of());

    public StudyPlan(Study study, List<Step> steps) {
        this(study, steps, List.of());
    }

    /**
     * Returns the plan, in full or thinned out.
     *
     * @throws BadInputException if an option is wrong, or a claim or a view selects nothing that the full plan measures
     */
    public static StudyPlan of(Study study, boolean quick) {
        return of(study, quick, Runtime.getRuntime().availableProcessors());
    }

    /** The whole plan, where each timed part adds rounds as {@code --precision} and {@code --budget} in the request say. */
    public static StudyPlan towards(Study study, Request goal) {
        return towards(study, goal, NOTHING);
    }

    /** The same, with {@code --jvm} and {@code --library} in place of the study's own. */
    public static StudyPlan towards(Study study, Request goal, Request replacements) {
        StepPlanner planner = new StepPlanner(Runtime.getRuntime().availableProcessors(), replacements);
        return of(study, false).replan(step -> planner.towards(step, goal), replacements);
    }

    /** In full or thinned out, with {@code --forks}, {@code --jvm} and {@code --library} in place of the study's own. */
    public static StudyPlan replacing(Study study, boolean quick, Request replacements) {
        if (replacements.options().isEmpty()) {
            return of(study, quick);
        }
        StepPlanner planner = new StepPlanner(Runtime.getRuntime().availableProcessors(), replacements);
        // The study's own plan comes first, since its claims are checked against the names in its file.
        return of(study, false).replan(step -> quick ? planner.thin(step) : planner.inFull(step.part()), replacements);
    }

    private StudyPlan replan(UnaryOperator<Step> change, Request replacements) {
        return new StudyPlan(study, steps.stream().map(change).toList(), StoredCommand.of(replacements));
    }

    /** Whether any cell comes from the user's {@code --library}. */
    public boolean usesLibrary() {
        return steps.stream()
                .anyMatch(
                        step -> step instanceof Step.Timed timed && timed.plan().usesLibrary());
    }

    static StudyPlan of(Study study, boolean quick, int cores) {
        StepPlanner planner = new StepPlanner(cores, NOTHING);
        StudyPlan full =
                new StudyPlan(study, study.parts().stream().map(planner::inFull).toList());
        new SelectionCheck(full.steps, full.cells(), cores).check(study);
        return quick
                ? new StudyPlan(study, full.steps.stream().map(planner::thin).toList())
                : full;
    }

    /** With their parts' names. */
    List<Key> cells() {
        return steps.stream()
                .flatMap(step -> step.keys().stream()
                        .map(cell -> cell.with(StudyPart.AXIS, step.part().name())))
                .toList();
    }

    /** {@code firstNumber} is that of its first step among all the steps to be shared. */
    public StudyPlan share(Rank rank, int firstNumber) {
        return new StudyPlan(
                study,
                IntStream.range(0, steps.size())
                        .mapToObj(i -> steps.get(i).share(rank, firstNumber + i))
                        .flatMap(Optional::stream)
                        .toList(),
                replaced);
    }
}
