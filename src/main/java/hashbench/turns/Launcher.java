package hashbench.turns;

import hashbench.result.Settings;
import hashbench.turns.fork.ForkMain;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Writes the command that starts a fork. Most of a start goes to loading the same classes again, so the first warm fork of each
 * JVM leaves them in an archive as it exits, and the later rounds map that (class-data sharing).
 */
final class Launcher {
    /** With fewer forks to come, writing the archive takes longer than it saves. */
    private static final int FORKS_WORTH_AN_ARCHIVE = 15;

    /** Windows allows 32,767 characters for a whole command. A longer class path goes into a file that java reads. */
    private static final int LONGEST_ARGUMENT = 16_000;

    private static final String WRITE = "-XX:ArchiveClassesAtExit=";

    private final Path scratch;
    private final boolean sharing;
    private final Map<List<Object>, Path> archives = new HashMap<>();
    private final Set<Path> written = new HashSet<>();
    private final IdentityHashMap<ForkSpec, Path> writers = new IdentityHashMap<>();

    /** A cold fork gets no archive, since loading classes is part of what it is there to show. */
    Launcher(Path scratch, Settings settings, long forksToCome) {
        this.scratch = scratch;
        this.sharing = forksToCome >= FORKS_WORTH_AN_ARCHIVE && !Long.valueOf(0).equals(settings.warmupNanos());
    }

    /** All but the last argument, which is the port to call. */
    List<String> command(ForkSpec spec) throws IOException {
        List<Path> classPath = spec.code().classPath();
        List<String> command =
                new ArrayList<>(List.of(spec.java().toString(), "-XX:ErrorFile=" + scratch.resolve("crash-%p.log")));
        // The JVM archives only from jars.
        if (sharing && classPath.stream().allMatch(Files::isRegularFile) && spec.mayShareClasses()) {
            archiveFlag(spec, classPath).ifPresent(command::add);
        }
        command.addAll(spec.flags());
        RunnerInsides.addHints(command, spec.code().hints(), scratch);
        command.addAll(List.of("-cp", argumentFor(classPath), ForkMain.class.getName()));
        return command;
    }

    private String argumentFor(List<Path> classPath) throws IOException {
        String joined = classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        if (joined.length() <= LONGEST_ARGUMENT) {
            return joined;
        }
        String quoted = '"' + joined.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
        Path file = Files.createTempFile(scratch, "class-path", "");
        return "@" + Files.writeString(file, quoted, Charset.forName(System.getProperty("native.encoding")));
    }

    private Optional<String> archiveFlag(ForkSpec spec, List<Path> classPath) {
        List<Object> kind = List.of(spec.java(), classPath);
        Path archive = archives.get(kind);
        if (archive == null) {
            archive = scratch.resolve("classes-" + archives.size() + ".jsa");
            archives.put(kind, archive);
            writers.put(spec, archive);
            return Optional.of(WRITE + archive);
        }
        return written.contains(archive) ? Optional.of("-XX:SharedArchiveFile=" + archive) : Optional.empty();
    }

    /** Whether the fork will write an archive as it exits. Failing at that says nothing of its work. */
    static boolean writesArchive(List<String> command) {
        return command.stream().anyMatch(flag -> flag.startsWith(WRITE));
    }

    /** An archive is used only if the fork that wrote it has finished. */
    void ended(ForkSpec spec) {
        Optional.ofNullable(writers.remove(spec))
                // The JVM makes it read-only, and Windows would then not delete it.
                .filter(archive -> archive.toFile().setWritable(true))
                .ifPresent(written::add);
    }
}
