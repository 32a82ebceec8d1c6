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
 */
@RecordBuilder
public record StudyPart(
        String study,
        String part,
        String attempt,
        String file,
        List<String> thinned,
        Map<String, Double> predictions,

        @Json.Added List<String> replaced)
        implements StudyPartBuilder.With {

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
