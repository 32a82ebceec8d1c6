package hashbench.result;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that one {@code result.json} holds: a run, or whatever {@code report} or {@code compare} read.
 *
 * @param threshold that of the comparison which wrote it, such as 0.05; otherwise null
 */
public record Results(
        List<Run> runs, List<JmhFile> imports, @Nullable Double threshold) {
    public static Results of(List<Run> runs) {
        return new Results(runs, List.of(), null);
    }

    public Results judgedAt(double newThreshold) {
        return new Results(runs, imports, newThreshold);
    }

    /** Whether the other has every fork and every row that these have. */
    public boolean isPartOf(Results other) {
        return Set.copyOf(other.imports).containsAll(imports)
                && runs.stream().allMatch(run -> other.runs.stream().anyMatch(run::isPartOf));
    }

    /** Whether it holds more than one command measured: the parts of a study belong together as a run's forks do. */
    public boolean isMerge() {
        return !imports.isEmpty()
                || runs.stream().map(Results::origin).distinct().count() > 1;
    }

    private static String origin(Run run) {
        StudyPart part = run.study();
        return part == null ? run.id() : part.attempt();
    }
}
