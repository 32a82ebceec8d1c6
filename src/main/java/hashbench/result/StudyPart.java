package hashbench.result;

import java.util.List;
import java.util.Map;

/**
 * A run's place in a study or a lab.
 *
 * @param study the study's id
 * @param attempt the same for all parts that one command measured
 * @param file the whole study file, so that the same claims are judged whenever the result is read
 * @param thinned what {@code --quick} changed in this part
 * @param predictions the student's answer for each claim's id
 */
public record StudyPart(
        String study, String part, String attempt, String file, List<String> thinned, Map<String, Double> predictions) {
    /** The axis that tells the parts of a study apart. */
    public static final String AXIS = "part";

    /** Ranks never meet to agree on an attempt, so theirs all have this one. */
    public static final String SHARDED = "sharded";
}
