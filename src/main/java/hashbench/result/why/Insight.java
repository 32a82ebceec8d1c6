package hashbench.result.why;

import com.fasterxml.jackson.annotation.JsonInclude;
import hashbench.support.Groups;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the JVM's recording and its JIT's log showed of one cell. The log itself is not kept, since it is large and names paths.
 *
 * @param inlined the hot methods that the JIT copied into their callers, each with its bytes of bytecode
 * @param stacks the share of the time in each, for a flame graph. Frames run from the outermost in, with semicolons between them
 * @param curve null unless the cell was measured cold
 * @param limits what could not be found out, and why
 */
public record Insight(
        List<Finding> findings,
        Map<String, Integer> inlined,
        Map<String, Double> stacks,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Listing listing,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Curve curve,
        List<String> limits) {
    private static final int MAX_LEADING = 5;

    public Insight {
        if (!stacks.values().stream().allMatch(share -> share >= 0 && share <= 1)) {
            throw new IllegalArgumentException("a stack has an impossible share");
        }
    }

    /** Those that a reader gets, the weightiest first. Each kind has its say before any has a second. */
    public List<Finding> leading() {
        Comparator<Finding> weightiest = Comparator.comparingDouble(finding -> -finding.share());
        List<List<Finding>> kinds = Groups.of(
                findings.stream()
                        .filter(finding -> !finding.minor())
                        .sorted(weightiest)
                        .toList(),
                Finding::kind);
        return Stream.concat(
                        kinds.stream().map(kind -> kind.get(0)),
                        kinds.stream().flatMap(kind -> kind.stream().skip(1)).sorted(weightiest))
                .limit(MAX_LEADING)
                .sorted(weightiest)
                .toList();
    }
}
