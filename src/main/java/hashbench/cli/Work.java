package hashbench.cli;

import hashbench.measure.MachineLock;
import hashbench.report.ShellCommand;
import hashbench.result.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** What a command hands to the {@link Driver}: a plan, a rank's share of one, studies, or quality checks. */
interface Work {
    /** For a dry run. {@code earlier} are the runs to resume. */
    default void showPlan(List<Run> earlier) {}

    /** Before any waiting, and before any folder is made. */
    default void prepare() {}

    default MachineLock lock(Consumer<String> tell) throws IOException {
        return MachineLock.acquire(tell);
    }

    /** How to go on, should the work be stopped. */
    default String resumeHint(Path folder) {
        return "To go on, repeat the command with --resume --out " + ShellCommand.quote(folder.toString());
    }

    /** Measures what {@code earlier} left undone, and saves to the file as it goes. */
    List<Run> measure(List<Run> earlier, Path resultFile, ProgressDisplay progress) throws IOException;

    /** Reports on the finished runs, and returns the exit status. */
    int answer(List<Run> runs, Path folder) throws IOException;
}
