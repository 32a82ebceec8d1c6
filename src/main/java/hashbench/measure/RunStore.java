package hashbench.measure;

import hashbench.result.ResultFile;
import hashbench.result.Results;
import hashbench.result.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Where a run is saved as it grows. */
public interface RunStore {
    void save(Run run) throws IOException;

    /** A result file that holds this run alone. */
    static RunStore at(Path resultFile) {
        return run -> ResultFile.write(resultFile, Results.of(List.of(run)));
    }
}
