package hashbench.project;

import hashbench.host.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** A kind of build that hashbench can run, and ask what it made. */
public interface BuildTool {
    String name();

    /** The files that make a folder one of its projects. */
    List<String> buildFiles();

    /** Its program, if the project has no wrapper. */
    String program();

    String wrapper();

    /** The top of the build that the folder is a module of; or the folder itself. */
    Path rootOf(Path folder) throws IOException;

    /**
     * For a run in the root. They build the folder's modules with the siblings that those need, and write every
     * {@link SourceSet} into a {@code .txt} file in {@code scratch}.
     */
    List<String> arguments(Path root, Path folder, Path scratch) throws IOException;

    /** Where there are two builds, the one with a wrapper is the one in use. */
    static Optional<BuildTool> of(Path folder) {
        return Stream.of(new Maven(), new Gradle())
                .filter(tool -> tool.buildFileIn(folder).isPresent())
                .min(Comparator.comparing(tool -> !Files.exists(folder.resolve(tool.wrapper()))));
    }

    default Optional<Path> buildFileIn(Path folder) {
        return buildFiles().stream()
                .map(folder::resolve)
                .filter(Files::isRegularFile)
                .findFirst();
    }

    default List<String> launcherIn(Path root) {
        Path wrapper = root.resolve(wrapper());
        return Files.isRegularFile(wrapper) ? Programs.script(wrapper) : List.of(program());
    }

    /** The folder, and then those around it. */
    static Stream<Path> upFrom(Path folder) {
        return Stream.iterate(folder, Objects::nonNull, Path::getParent);
    }
}
