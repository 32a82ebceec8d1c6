package hashbench.measure;

import hashbench.host.OwnProcess;
import java.util.Optional;

/** Tells whether this thread's reads since its creation reached a disk, or were all served from the page cache. */
public final class DiskReads {
    private final Optional<Long> before = OwnProcess.bytesFromDisk();

    /** Empty except on Linux. */
    public Optional<Boolean> happened() {
        return before.flatMap(earlier -> OwnProcess.bytesFromDisk().map(now -> !now.equals(earlier)));
    }
}
