package hashbench.usercode;

import hashbench.turns.code.BenchmarkCode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the folders for a class path within a build's output, where classes and their {@code META-INF} may lie apart. */
final class ClassFolders {
    private ClassFolders() {}

    /** Empty if there are neither classes nor JMH's files. */
    static List<Path> in(Path folder) throws IOException {
        Set<Path> roots = new LinkedHashSet<>();
        Set<Path> seen = new HashSet<>();
        for (Path file : UserFile.filesIn(folder.toAbsolutePath())) {
            for (String name : List.of(BenchmarkCode.LIST, BenchmarkCode.HINTS)) {
                rootOf(file, name).ifPresent(roots::add);
            }
            if (file.toString().endsWith(".class") && seen.add(file.getParent())) {
                rootOf(
                                file,
                                Habits.reader(Files.readAllBytes(file), file.toString())
                                                .getClassName() + ".class")
                        .ifPresent(roots::add);
            }
        }
        return List.copyOf(roots);
    }

    /** The folder in which the file has this name. */
    private static Optional<Path> rootOf(Path file, String name) {
        return file.endsWith(name)
                ? Optional.of(file.getRoot()
                        .resolve(file.subpath(
                                0, file.getNameCount() - Path.of(name).getNameCount())))
                : Optional.empty();
    }
}
