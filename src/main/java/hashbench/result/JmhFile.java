package hashbench.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What we keep of one of JMH's own result files. Its paths and JVM flags are dropped, since they may name the user.
 *
 * @param file its name, without folders
 * @param jvms empty where the file does not tell
 * @param runId the run that it was exported from, if hashbench wrote it
 * @param notes on rows that were left out or told apart
 */
public record JmhFile(
        String file, List<String> jvms, @Nullable String runId, List<String> notes, List<JmhRow> rows) {
    public JmhFile {
        if (rows.isEmpty() || rows.stream().map(JmhRow::cell).distinct().count() < rows.size()) {
            throw new IllegalArgumentException("a JMH file needs rows, each with its own cell");
        }
    }
}
