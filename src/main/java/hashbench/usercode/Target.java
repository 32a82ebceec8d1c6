package hashbench.usercode;

import hashbench.result.Setup.LibraryInfo;
import hashbench.support.BadInputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a user's code is compiled for and run with.
 *
 * @param classPath the jars and folders that it needs
 * @param release the oldest JDK that will run it, such as 17
 * @param flags the JVM flags that the options give its forks
 */
public record Target(List<UserFile> classPath, int release, List<String> flags) {

    /** With files that only one side has, before the others. */
    public Target withOwn(String side, List<UserFile> own) {
        Stream<UserFile> named = own.stream()
                .map(file -> new UserFile(LibraryInfo.classPathOf(side), file.path(), file.sha256(), file.stamps()));
        return new Target(Stream.concat(named, classPath.stream()).toList(), release, flags);
    }

    List<Path> paths() {
        return classPath.stream().map(UserFile::path).toList();
    }

    /** Reads {@code --classpath} as {@code java} does, {@code lib/*} included. */
    public static List<UserFile> classPath(String option, List<String> values) {
        List<UserFile> files = new ArrayList<>();
        for (String entry : entries(values)) {
            try {
                for (Path path : expand(entry)) {
                    files.add(UserFile.of(LibraryInfo.CLASS_PATH, path.toAbsolutePath()));
                }
            } catch (IOException e) {
                throw new BadInputException(
                        "use " + option + " " + entry,
                        e,
                        "Give jars or folders of classes, with " + File.pathSeparator + " between them.");
            }
        }
        return files;
    }

    public static List<String> entries(List<String> values) {
        return values.stream()
                .flatMap(value -> Stream.of(value.strip().split(File.pathSeparator, -1)))
                .filter(entry -> !entry.isEmpty())
                .toList();
    }

    private static List<Path> expand(String entry) throws IOException {
        if (!entry.endsWith("*")) {
            return List.of(Path.of(entry));
        }
        try (Stream<Path> all = Files.list(Path.of(entry.substring(0, entry.length() - 1)))) {
            return all.filter(ArgumentKind::isJar).sorted().toList();
        }
    }
}
