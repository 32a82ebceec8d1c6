package hashbench.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What we keep of one of JMH's own result files. Its paths are dropped, since they may name the user.
 *
 * @param file its name, without folders
 * @param jvms empty where the file does not tell
 * @param runId the run that it was exported from, if hashbench wrote it
 * @param host the machine of that run
 * @param notes on rows that were left out or told apart
 * @param bounds the rows whose score was rounded away. Each has as its score what the true one lies below, so only a comparison uses them
 */
public record JmhFile(
        String file,
        List<String> jvms,
        @Nullable String runId,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Host host,
        List<String> notes,
        List<JmhRow> rows,

        @Json.Added List<JmhRow> bounds) {
    public JmhFile {
        long cells = Stream.concat(rows.stream(), bounds.stream())
                .map(JmhRow::cell)
                .distinct()
                .count();
        if (cells == 0 || cells < rows.size() + bounds.size()) {
            throw new IllegalArgumentException("a JMH file needs rows, each with its own cell");
        }
    }
}
