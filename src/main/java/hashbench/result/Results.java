package hashbench.result;

import java.util.List;
import java.util.Set;

/** All that one {@code result.json} holds: a run, or whatever {@code report} or {@code compare} read. */
public record Results(List<Run> runs, List<JmhFile> imports) {

    /** Whether the other has every fork and every row that these have. */
    public boolean isPartOf(Results other) {
        return Set.copyOf(other.imports).containsAll(imports)
                && runs.stream().allMatch(run -> other.runs.stream().anyMatch(run::isPartOf));
    }
}
