package hashbench.marking;

import hashbench.result.Axis;
import hashbench.result.Gap;
import hashbench.result.Run;
import hashbench.result.Sample;
import hashbench.result.StudyPart.Solution;
import hashbench.stats.Estimate;
import hashbench.study.Attempt;
import hashbench.study.Exercise;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** How one solution did. {@code run} is its batch. */
public record Mark(Solution solution, Run run, List<Sample> samples) {
    /** With less to gain on this machine, a score would be mostly noise. */
    private static final double LEAST_ROOM = 1.3;

    public static List<Mark> allOf(List<Run> batches) {
        return batches.stream()
                .flatMap(run -> {
                    List<Sample> samples = run.samples();
                    return Attempt.partOf(run).solutions().stream().map(solution -> new Mark(solution, run, samples));
                })
                .sorted(Comparator.comparing(mark -> mark.solution().name()))
                .toList();
    }

    /** How many batches the marking has, with those that have not begun. */
    public int batches() {
        return NumberUtils.toInt(
                StringUtils.substringAfterLast(Attempt.partOf(run).part(), "-"));
    }

    public Optional<Sample> sampleOf(String provider) {
        return samples.stream()
                .filter(sample -> sample.cell().get(Axis.PROVIDER).equals(provider))
                .findFirst();
    }

    private Optional<String> gapOf(String provider) {
        return run.gaps().stream()
                .filter(gap -> gap.cell().get(Axis.PROVIDER).equals(provider))
                .map(Gap::reason)
                .findFirst();
    }

    /** What is wrong with the solution itself. */
    public Optional<String> fault() {
        return Optional.of(solution.problem())
                .filter(problem -> !problem.isEmpty())
                .or(() -> gapOf(solution.provider())
                        .filter(any -> gapOf(Exercise.START).isEmpty()));
    }

    /** Why it has no score, through no fault of its own. */
    public Optional<String> obstacle() {
        if (fault().isPresent()) {
            return Optional.empty();
        }
        return gapOf(Exercise.START)
                .map(reason -> "the start failed: " + reason)
                .or(() -> gapOf(Exercise.REFERENCE).map(reason -> "the reference failed: " + reason))
                .or(() -> Optional.of("its measuring is unfinished. Finish it with --resume")
                        .filter(any -> !run.complete()))
                .or(() -> room().filter(room -> room.value() < LEAST_ROOM)
                        .map(any -> "on this machine the reference is hardly faster than the start"));
    }

    /** Empty as long as that is not known. */
    public Optional<Boolean> correct() {
        return fault().isPresent()
                ? Optional.of(false)
                : speedUp().filter(any -> run.complete()).map(any -> true);
    }

    /** The start's time over the solution's. */
    public Optional<Estimate> speedUp() {
        return speedUpOf(solution.provider());
    }

    /** The same for the reference. */
    public Optional<Estimate> room() {
        return speedUpOf(Exercise.REFERENCE);
    }

    private Optional<Estimate> speedUpOf(String provider) {
        return sampleOf(Exercise.START).flatMap(start -> sampleOf(provider).map(own -> own.speedOver(start)));
    }

    /** In logarithms, so that each doubling of the speed counts the same. */
    public Optional<Double> score() {
        if (fault().isPresent()) {
            return Optional.of(0.0);
        }
        return speedUp()
                .filter(any -> obstacle().isEmpty())
                .flatMap(own ->
                        room().map(room -> Math.max(0, Math.min(1, Math.log(own.value()) / Math.log(room.value())))));
    }
}
