package hashbench.study;

import hashbench.measure.Rank;
import hashbench.measure.Request;
import hashbench.result.BadInputException;
import hashbench.result.Key;
import hashbench.result.StudyPart;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A study, planned for this machine. Whatever can be refused is refused here, before any measuring. */
public record StudyPlan(Study study, List<Step> steps) {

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
        StepPlanner planner = new StepPlanner(Runtime.getRuntime().availableProcessors());
        return new StudyPlan(
                study,
                of(study, false).steps.stream()
                        .map(step -> planner.towards(step, goal))
                        .toList());
    }

    static StudyPlan of(Study study, boolean quick, int cores) {
        StepPlanner planner = new StepPlanner(cores);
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
                        .toList());
    }
}
