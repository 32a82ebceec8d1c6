package hashbench.measure;

import hashbench.result.Key;
import hashbench.result.Run;
import hashbench.turns.Platform;
import hashbench.turns.Progress;
import hashbench.turns.Rounds;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** What becomes one run: the forks of a plan, or the counting of quality checks. */
public interface Step {
    /**
     * What a step works with.
     *
     * @param folder the output folder, which the caller has made
     */
    record Context(Rounds.Store store, Path folder, Progress progress, Platform platform) {}

    List<Key> keys();

    /** A guess, for what {@code earlier} left undone. */
    Duration duration(Optional<Run> earlier);

    /** Does what {@code earlier} left undone, and saves as it goes. The caller holds the {@link MachineLock}. */
    Run run(Optional<Run> earlier, Context context) throws IOException;
}
