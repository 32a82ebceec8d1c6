package hashbench.result.input;

import hashbench.result.BadInputException;
import hashbench.result.InputFile;
import hashbench.result.ResultFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the result files below a folder, and names each after where it lies. */
final class InputFinder extends SimpleFileVisitor<Path> {
    private static final int MAX_ENTRIES = 100_000;

    /** Archives cannot be read, but a lecturer wants to hear that they were handed in. */
    private static final Pattern CANDIDATE = Pattern.compile("(?is).*\\.(json|csv|scsv|text|zip)");

    /** Beside a {@code result.json}, these hold nothing that it does not. */
    private static final Set<String> DERIVED = Set.of("summary.csv", "samples.csv", "verdicts.csv", "jmh.json");

    private final Path root;
    private final List<Path> files = new ArrayList<>();
    private int entries;

    private InputFinder(Path root) {
        this.root = root;
    }

    static List<Input<Path>> find(Path path) {
        if (!Files.isDirectory(path)) {
            return List.of(named(path, Path.of(lastName(path))));
        }
        InputFinder finder = new InputFinder(path);
        try {
            Files.walkFileTree(path, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, finder);
        } catch (IOException e) {
            throw new BadInputException(
                    "cannot search " + path + ": " + BadInputException.reason(e) + ". Name the result files instead.");
        }
        if (finder.files.isEmpty()) {
            throw new BadInputException(
                    path + " holds no result.json and no JMH file. Give the folder that a run wrote, or one above it.");
        }
        return finder.files.stream()
                .sorted()
                .map(file -> named(file, path.relativize(file)))
                .toList();
    }

    /** {@code result.json} says nothing, so such a file goes by the name of its folder. */
    private static Input<Path> named(Path file, Path relative) {
        String name = relative.toString().replace(File.separatorChar, '/');
        if (name.equals(ResultFile.NAME)) {
            return new Input<>(lastName(file.resolveSibling(".")), file);
        }
        return new Input<>(name.replaceFirst("/result\\.json$", ""), file);
    }

    private static String lastName(Path path) {
        return String.valueOf(path.toAbsolutePath().normalize().getFileName());
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) throws IOException {
        count();
        return !folder.equals(root) && isHidden(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
        count();
        String name = lastName(file);
        boolean derived = DERIVED.contains(name) && Files.exists(file.resolveSibling(ResultFile.NAME));
        if (CANDIDATE.matcher(name).matches()
                && !derived
                && !isHidden(file)
                && (!attributes.isOther() || InputFile.isFile(file))) {
            files.add(file);
        }
        return FileVisitResult.CONTINUE;
    }

    /** An unreadable folder is kept, so that reading it fails and it is named among the skipped. */
    @Override
    public FileVisitResult visitFileFailed(Path file, IOException e) {
        if (!(e instanceof FileSystemLoopException) && !isHidden(file)) {
            files.add(file);
        }
        return FileVisitResult.CONTINUE;
    }

    private void count() throws IOException {
        if (++entries > MAX_ENTRIES) {
            throw new IOException("it has more than the limit of " + MAX_ENTRIES + " files and folders");
        }
    }

    private static boolean isHidden(Path path) {
        return lastName(path).startsWith(".");
    }
}
