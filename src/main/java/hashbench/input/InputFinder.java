package hashbench.input;

import hashbench.result.ResultFile;
import hashbench.support.BadInputException;
import hashbench.support.InputFile;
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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Finds the files of an input, and reads those that may be results. */
final class InputFinder extends SimpleFileVisitor<Path> {

    static final int MAX_ENTRIES = 100_000;

    private final Path root;
    private final FileKind.Search wanted;
    private final Map<String, Path> files = new TreeMap<>();
    private final Set<Path> unreadable = new HashSet<>();
    private int entries;

    private InputFinder(Path root, FileKind.Search wanted) {
        this.root = root;
        this.wanted = wanted;
    }

    /** Of a folder or a ZIP. */
    static List<Found> allIn(Path path, FileKind.Search wanted) {
        return Files.isDirectory(path)
                ? new InputFinder(path, wanted).search()
                : ZipSearch.in(path, lastName(path), wanted);
    }

    static List<Found> find(Path path) {
        String name = lastName(path);
        if (!Files.isDirectory(path) && !FileKind.isZip(name)) {
            return List.of(
                    read(name.equals(ResultFile.NAME) ? lastName(path.resolveSibling(".")) + "/" + name : name, path));
        }
        List<Found> found = allIn(path, FileKind.FOR_RESULTS);
        if (found.stream()
                .allMatch(file -> file.results().isEmpty() && file.problem().isEmpty())) {
            return List.of(
                    Found.failed(
                            name,
                            path
                                    + " holds no result.json and no JMH file. Give the folder that a run wrote, or one above it."));
        }
        return found;
    }

    private List<Found> search() {
        try {
            Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, this);
        } catch (IOException e) {
            return List.of(Found.failed(
                    lastName(root),
                    "cannot search " + root + ": " + BadInputException.reason(e) + ". Name the result files instead."));
        }
        List<Found> found = new ArrayList<>();
        files.forEach((place, file) -> found.addAll(
                switch (unreadable.contains(file) ? FileKind.RESULT : wanted.kindOf(place, files::containsKey)) {
                    case ZIP -> ZipSearch.in(file, place, wanted);
                    case JAVA ->
                        List.of(Found.ofJava(
                                place, file.toFile().length(), () -> InputFile.read(file, Submission.MAX_BYTES)));
                    case RESULT -> List.of(read(place, file));
                    case OTHER -> List.of(Found.unread(place));
                }));
        return found;
    }

    /** A result of our own may have any size. */
    static Found read(String place, Path file) {
        boolean onlyOurs = file.endsWith(ResultFile.NAME) && file.toFile().length() > InputFile.MAX_BYTES;
        return Found.reading(place, () -> onlyOurs ? ResultFile.read(file) : InputReader.parse(InputFile.read(file)));
    }

    private String placeOf(Path file) {
        return lastName(root) + "/" + root.relativize(file).toString().replace(File.separatorChar, '/');
    }

    private static String lastName(Path path) {
        return String.valueOf(path.toAbsolutePath().normalize().getFileName());
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) throws IOException {
        count();
        if (!folder.equals(root) && isHidden(folder)) {
            return FileVisitResult.SKIP_SUBTREE;
        }
        // A student's empty folder is news too.
        files.put(placeOf(folder).replaceFirst("/?$", "/"), folder);
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
        count();
        if (!isHidden(file) && (!attributes.isOther() || InputFile.isFile(file))) {
            files.put(placeOf(file), file);
        }
        return FileVisitResult.CONTINUE;
    }

    /** An unreadable folder is kept, so that reading it fails and it is named among the skipped. */
    @Override
    public FileVisitResult visitFileFailed(Path file, IOException e) {
        if (!(e instanceof FileSystemLoopException) && !isHidden(file)) {
            files.put(placeOf(file), file);
            unreadable.add(file);
        }
        return FileVisitResult.CONTINUE;
    }

    private void count() throws IOException {
        if (++entries > MAX_ENTRIES) {
            throw new IOException("it has more than the limit of " + MAX_ENTRIES + " files and folders");
        }
    }

    private static boolean isHidden(Path path) {
        return FileKind.isHidden(lastName(path));
    }
}
