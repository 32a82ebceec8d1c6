package hashbench.usercode;

import hashbench.digest.Algorithm;
import hashbench.digest.Providers;
import hashbench.digest.Streams;
import hashbench.support.InputFile;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A user's file or folder as it was when a run was planned.
 *
 * @param role what it is to the run: a library's name, {@code old}, {@code new}, {@code source} or {@code class path}
 * @param sha256 of a folder, that of a list with a line for each file: its SHA-256, two spaces, and its name within the folder
 * @param stamps sizes and times, which tell more cheaply that nothing has changed
 */
public record UserFile(String role, Path path, String sha256, List<Long> stamps) {
    private static final int MAX_FILES = 100_000;

    public static UserFile of(String role, Path path) throws IOException {
        return new UserFile(role, path, fingerprint(path), stampsOf(path));
    }

    /** For what a build has just made, so that the next build of the same code counts as the same. */
    UserFile byContent() throws IOException {
        return new UserFile(role, path, ContentPrint.of(List.of(path)), stamps);
    }

    /** Without its folders. */
    public String name() {
        return String.valueOf(path.toAbsolutePath().normalize().getFileName());
    }

    public boolean isUnchanged() throws IOException {
        return Files.exists(path) && (stamps.equals(stampsOf(path)) || sha256.equals(fingerprint(path)));
    }

    /** The file itself, or all that are below the folder and not hidden. */
    public static List<Path> filesIn(Path path) throws IOException {
        try (Stream<Path> all = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> entries = all.limit(MAX_FILES + 1).toList();
            if (entries.size() > MAX_FILES) {
                throw new IOException("it has more than the limit of " + MAX_FILES + " entries");
            }
            return entries.stream()
                    .filter(file -> InputFile.isFile(file) && !("/" + within(path, file)).contains("/."))
                    .sorted(Comparator.comparing(file -> within(path, file)))
                    .toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    static String within(Path folder, Path file) {
        return folder.relativize(file).toString().replace(File.separatorChar, '/');
    }

    private static String fingerprint(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            return Streams.sha256(path);
        }
        StringBuilder list = new StringBuilder();
        for (Path file : filesIn(path)) {
            list.append(Streams.sha256(file))
                    .append("  ")
                    .append(within(path, file))
                    .append('\n');
        }
        return sha256Of(list.toString());
    }

    static String sha256Of(String text) throws IOException {
        return Streams.hexDigest(
                Providers.usuallyFastest(Algorithm.SHA256).open(Algorithm.SHA256),
                new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
    }

    private static List<Long> stampsOf(Path path) throws IOException {
        List<Long> stamps = new ArrayList<>();
        for (Path file : filesIn(path)) {
            stamps.addAll(
                    List.of(Files.size(file), Files.getLastModifiedTime(file).toMillis()));
        }
        return stamps;
    }
}
