package hashbench.usercode;

import hashbench.digest.Algorithm;
import hashbench.digest.Library;
import hashbench.input.Inputs;
import hashbench.project.BuildTool;
import hashbench.result.ResultFile;
import hashbench.support.BadInputException;
import hashbench.turns.code.BenchmarkCode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** What an argument of {@code compare} is. Whatever could be a result or a library is one, unless the user asked for benchmarks. */
public enum ArgumentKind {
    RESULT("a stored result"),
    HASH("a jar or a file with a hash"),
    BENCHMARKS("JMH benchmarks");

    private final String description;

    ArgumentKind(String description) {
        this.description = description;
    }

    public String description() {
        return description;
    }

    /** {@code included} is whether {@code --include} was given. */
    public static ArgumentKind of(Path path, boolean included) {
        try {
            if (BuildTool.of(path).isPresent()) {
                return BENCHMARKS;
            }
            if (isJava(path)) {
                return included || SourceFile.read(path).hasBenchmarks() ? BENCHMARKS : HASH;
            }
            if (isJar(path)) {
                return included || (hasBenchmarks(path) && !isLibrary(path)) ? BENCHMARKS : HASH;
            }
            return Files.isDirectory(path)
                            && hasCode(path)
                            && Inputs.read(List.of(path)).count() == 0
                    ? BENCHMARKS
                    : RESULT;
        } catch (IOException e) {
            if (Files.isDirectory(path)) {
                return RESULT;
            }
            throw new BadInputException("read " + path, e, "Give another file.");
        }
    }

    public static boolean isJava(Path path) {
        return isFileOfType(path, ".java");
    }

    static boolean isJar(Path path) {
        return isFileOfType(path, ".jar");
    }

    private static boolean isFileOfType(Path path, String ending) {
        return path.toString().toLowerCase(Locale.ROOT).endsWith(ending) && !Files.isDirectory(path);
    }

    /** False for anything but a jar with benchmarks. */
    public static boolean hasBenchmarks(Path jar) {
        try {
            return isJar(jar) && !BenchmarkCode.listIn(jar).isBlank();
        } catch (IOException noJar) {
            return false;
        }
    }

    private static boolean isLibrary(Path jar) {
        try (Library library = new Library("trial", jar)) {
            return library.offers(Algorithm.SHA256);
        } catch (IOException noProvider) {
            return false;
        }
    }

    private static boolean hasCode(Path folder) throws IOException {
        return !Files.exists(folder.resolve(ResultFile.NAME))
                && UserFile.filesIn(folder).stream().anyMatch(file -> isJava(file) || isFileOfType(file, ".class"));
    }
}
