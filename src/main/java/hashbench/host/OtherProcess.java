package hashbench.host;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What Linux tells of a fork and its threads. Elsewhere nothing is known. */
public final class OtherProcess {
    /** The kernel keeps this many characters of a thread's name. */
    private static final int NAME_LENGTH = 15;

    private OtherProcess() {}

    /** As by SIGSTOP or Ctrl-Z. */
    public static boolean isStopped(long pid) {
        return SystemFiles.field("/proc/" + pid + "/status", "State")
                .filter(state -> state.startsWith("T"))
                .isPresent();
    }

    /** Whether HotSpot's compiler threads are known to have nothing to do. One that waits for a CPU counts as running. */
    public static boolean compilersAreIdle(long pid) {
        List<Long> compilers = Stream.of("C1 Compiler", "C2 Compiler")
                .flatMap(name -> threads(pid, name).stream())
                .toList();
        return !compilers.isEmpty()
                && compilers.stream()
                        .allMatch(thread -> SystemFiles.field("/proc/" + thread + "/status", "State")
                                .orElse("")
                                .startsWith("S"));
    }

    /** The system's ids of the threads whose names begin so. */
    public static List<Long> threads(long pid, String name) {
        return Stream.ofNullable(new File("/proc/" + pid + "/task").listFiles())
                .flatMap(Arrays::stream)
                .filter(task -> SystemFiles.lines(task.toPath().resolve("comm")).stream()
                        .anyMatch(kept -> mayBegin(kept, name)))
                .map(task -> Long.valueOf(task.getName()))
                .toList();
    }

    /** Whether what the kernel has kept may be of a name that begins so. From JDK 26 on, a long one loses its middle, and not its end. */
    static boolean mayBegin(String kept, String name) {
        int gap = kept.indexOf("..");
        return gap > 0
                ? name.startsWith(kept.substring(0, gap))
                : kept.startsWith(name.substring(0, Math.min(name.length(), NAME_LENGTH)));
    }

    /** All that it has written so far: to files, pipes and sockets. */
    public static Optional<Long> writtenBytes(long pid) {
        return SystemFiles.field("/proc/" + pid + "/io", "wchar").map(Long::valueOf);
    }

    /** The memory that it has touched and still holds. */
    public static Optional<Long> residentBytes(long pid) {
        return SystemFiles.bytes("/proc/" + pid + "/status", "VmRSS");
    }

    /** How many sockets, writable mappings of files and child processes it has. */
    public static long handles(long pid) {
        long sockets = Stream.ofNullable(new File("/proc/" + pid + "/fd").listFiles())
                .flatMap(Arrays::stream)
                .filter(OtherProcess::isSocket)
                .count();
        long mappings = SystemFiles.lines(Path.of("/proc/" + pid + "/maps")).stream()
                // The collector ZGC maps its heap so, from a file that has no name on any disk.
                .filter(line -> line.contains(" rw-s ") && !line.endsWith("(deleted)"))
                .count();
        return sockets
                + mappings
                + ProcessHandle.of(pid)
                        .map(process -> process.children().count())
                        .orElse(0L);
    }

    private static boolean isSocket(File descriptor) {
        try {
            return Files.readSymbolicLink(descriptor.toPath()).toString().startsWith("socket:");
        } catch (IOException closedMeanwhile) {
            return false;
        }
    }

    /** Keeps the thread on that CPU, and tells whether the system let us. */
    public static boolean pin(long thread, int cpu) {
        return CommandOutput.run(List.of("taskset", "-p", "-c", Integer.toString(cpu), Long.toString(thread)))
                .filter(answer -> answer.status() == 0)
                .isPresent();
    }
}
