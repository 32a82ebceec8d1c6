package hashbench.turns;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where a fork finds its benchmark, with the two files that JMH's annotation processor wrote for it.
 *
 * @param classPath all of it, with JMH and the gate
 * @param list the text of {@code META-INF/BenchmarkList}
 * @param hints the text of {@code META-INF/CompilerHints}
 */
public record BenchmarkCode(List<Path> classPath, String list, String hints) {
    private static final String LIST = "META-INF/BenchmarkList";

    /** The benchmarks in hashbench's own jar. */
    public static BenchmarkCode bundled() throws IOException {
        return read(Harness.ownClassPath(), Harness.ownClassPath());
    }

    /** The benchmarks in these jars and folders, which also need the {@code libraries}. None of their classes is loaded. */
    public static BenchmarkCode on(List<Path> own, List<Path> libraries, Harness harness) throws IOException {
        return read(
                harness.around(Stream.concat(own.stream(), libraries.stream()).toList()), own);
    }

    /** Of one jar or folder. Empty if it has no benchmarks. */
    public static String listIn(Path place) throws IOException {
        return listIn(List.of(place));
    }

    private static String listIn(List<Path> places) throws IOException {
        try {
            return OldList.upgrade(text(places, LIST));
        } catch (NumberFormatException | IndexOutOfBoundsException e) {
            throw new IOException("its list of benchmarks is damaged", e);
        }
    }

    private static BenchmarkCode read(List<Path> classPath, List<Path> own) throws IOException {
        return new BenchmarkCode(classPath, listIn(own), text(own, "META-INF/CompilerHints"));
    }

    private static String text(List<Path> places, String name) throws IOException {
        StringBuilder text = new StringBuilder();
        for (Path place : places) {
            Harness.inside(place, root -> {
                if (Files.exists(root.resolve(name))) {
                    text.append(Files.readString(root.resolve(name)).strip()).append('\n');
                }
            });
        }
        return text.toString();
    }
}
