package hashbench.host;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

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

    /** Whether the path is another name for standard input. */
    public static boolean namesInput(String path) {
        return path.matches("/dev/stdin|/(dev|proc/self)/fd/0");
    }

    /** Its number then went to the first file that the JVM opened and kept, which holds the JDK's classes. */
    public static boolean inputIsClosed() {
        Path classes = Path.of(System.getProperty("java.home"), "lib", "modules");
        return Stream.ofNullable(new File("/dev/fd").listFiles())
                .flatMap(Stream::of)
                .filter(descriptor -> isSame(descriptor.toPath(), classes))
                .map(File::getName)
                .toList()
                .equals(List.of("0"));
    }

    private static boolean isSame(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException closedMeanwhile) {
            return false;
        }
    }
}
