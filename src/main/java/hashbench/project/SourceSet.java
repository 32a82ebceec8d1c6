package hashbench.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Java files that a build compiles together, such as a module's tests.
 *
 * @param module its folder, from the root of the build
 * @param name {@code main}, {@code test}, {@code jmh} or any other
 * @param output its own classes and resources
 * @param needs the rest of its class path
 * @param built false if the build does not know these files, so that all of them must still be compiled
 */
public record SourceSet(
        Path module, String name, List<Path> sources, List<Path> output, List<Path> needs, boolean built) {
    /** Whether it is the product, as opposed to tests and benchmarks. */
    public boolean isMain() {
        return name.equals("main");
    }

    public List<Path> classPath() {
        return Stream.concat(output.stream(), needs.stream()).toList();
    }

    /** Reads lines of a word and a value. The word {@code set} begins one, and the others add a path to it. */
    static List<SourceSet> allIn(String text, Path root) throws IOException {
        List<SourceSet> sets = new ArrayList<>();
        for (String part : text.split("(?m)^set ", -1)) {
            List<String> lines = part.lines().toList();
            for (Path module : paths(lines, "module")) {
                sets.add(new SourceSet(
                        root.relativize(module),
                        lines.get(0),
                        paths(lines, "sources"),
                        paths(lines, "output"),
                        paths(lines, "needs"),
                        true));
            }
        }
        return sets;
    }

    private static List<Path> paths(List<String> lines, String word) throws IOException {
        List<Path> paths = new ArrayList<>();
        for (String line : lines.subList(Math.min(1, lines.size()), lines.size())) {
            Path path = Path.of(StringUtils.substringAfter(line, " "));
            // A repository's jar may be a link to a file with a meaningless name.
            if (line.startsWith(word + " ") && Files.exists(path)) {
                paths.add(Files.isDirectory(path) ? path.toRealPath() : path);
            }
        }
        return paths;
    }
}
