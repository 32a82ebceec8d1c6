package hashbench.result;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A run's place in a study or a lab.
 *
 * @param study the study's id
 * @param attempt the same for all parts that one command measured
 * @param file the whole study file, so that the same claims are judged whenever the result is read
 * @param thinned what {@code --quick} changed in this part
 * @param predictions the student's answer for each claim's id
 * @param replaced the arguments that put other forks, another JVM or another library in place of the study's own
 * @param java the lecturer's own Java files that ran, each with a print of its text
 * @param solutions those that this run marks. It is then no part of the file, but one batch of a marking
 */
@RecordBuilder
public record StudyPart(
        String study,
        String part,
        String attempt,
        String file,
        List<String> thinned,
        Map<String, Double> predictions,

        @Json.Added List<String> replaced,
        @Json.Added List<String> java,
        @Json.Added List<Solution> solutions)
        implements StudyPartBuilder.With {

    /**
     * One hand-in of an exercise.
     *
     * @param name the student's, as that of their folder or file
     * @param file where it lay among the hand-ins
     * @param provider the name under which it is measured, which identical sources share; empty if it is not measured
     * @param print of its source; empty if it has none
     * @param problem why it is not measured; else empty
     */
    public record Solution(String name, String file, String provider, String print, String problem) {}

    /** The provider whose place a user's library takes. */
    public static final String REPLACEABLE = "bc";

    /** The axis that tells the parts of a study apart. */
    public static final String AXIS = "part";

    /** Ranks never meet to agree on an attempt, so theirs all have this one. */
    public static final String SHARDED = "sharded";

    public StudyPart inAttemptOf(StudyPart other) {
        return withAttempt(other.attempt).withPredictions(other.predictions);
    }

    /** What followed the option in {@link #replaced}, if it is there. */
    public Optional<String> replacedBy(String option) {
        int at = replaced.indexOf(option);
        return at < 0 ? Optional.empty() : replaced.stream().skip(at + 1L).findFirst();
    }
}
