package hashbench.project;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Finds what people wrote in a tree, and passes over what tools keep there. */
public final class SourceTree {
    private SourceTree() {}

    /** Those with this ending, in the order of their names. */
    public static List<Path> files(Path top, String ending) throws IOException {
        List<Path> found = new ArrayList<>();
        Path start = top.toRealPath();
        Files.walkFileTree(start, new SimpleFileVisitor<>() {

            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                return !folder.equals(start) && isOfTools(folder)
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (file.toString().endsWith(ending) && Files.isRegularFile(file)) {
                    found.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
                return FileVisitResult.CONTINUE;
            }
        });
        Collections.sort(found);
        return found;
    }

    /** A Java package may be called {@code build} too, but has no build file beside it. */
    private static boolean isOfTools(Path folder) {
        String name = String.valueOf(folder.getFileName());
        return name.matches("\\..*|node_modules|jmh_generated")
                || (name.matches("target|build")
                        && BuildTool.of(folder.resolveSibling("")).isPresent());
    }
}
