package hashbench.measure;

import java.util.Optional;

/** Tells whether this thread's reads since its creation reached a disk, or were all served from the page cache. */
public final class DiskReads {
    private final Optional<String> before = bytesRead();

    /** Empty except on Linux. */
    public Optional<Boolean> happened() {
        return before.flatMap(earlier -> bytesRead().map(now -> !now.equals(earlier)));
    }

    private static Optional<String> bytesRead() {
        return SystemFiles.field("/proc/thread-self/io", "read_bytes");
    }
}
