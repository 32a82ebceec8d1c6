package hashbench.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** What Linux tells a process about itself. Elsewhere everything is empty. */
public final class OwnProcess {
    private OwnProcess() {}

    public static Optional<Long> peakRssBytes() {
        return SystemFiles.bytes("/proc/self/status", "VmHWM");
    }

    /** How many bytes this thread has read from a disk, as opposed to the page cache. */
    public static Optional<Long> bytesFromDisk() {
        return SystemFiles.field("/proc/thread-self/io", "read_bytes").map(Long::valueOf);
    }

    /** Of standard input (0), output (1) or error (2). */
    public static Optional<Boolean> isTerminal(int descriptor) {
        try {
            return Optional.of(Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString()
                    .matches("/dev/(pts/|tty).*"));
        } catch (IOException | UnsupportedOperationException notLinux) {
            return Optional.empty();
        }
    }
}
