package hashbench.turns.code;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;

/**
 * Where a fork finds its benchmark, with the two files that JMH's annotation processor wrote for it.
 *
 * @param classPath all of it, with JMH and the gate
 * @param list the text of {@code META-INF/BenchmarkList}
 * @param hints the text of {@code META-INF/CompilerHints}
 */
public record BenchmarkCode(List<Path> classPath, String list, String hints) {
    public static final String LIST = "META-INF/BenchmarkList";
    public static final String HINTS = "META-INF/CompilerHints";

    /** JMH refuses a benchmark that is in no package, so it is given this one. */
    public static final String UNNAMED = "hashbench_unnamed";

    /** The name of a class or a method, as its source has it. */
    public static String asWritten(String name) {
        return name.replaceFirst("^" + UNNAMED + "\\.", "");
    }

    /** The benchmarks in hashbench's own jar. */
    public static BenchmarkCode bundled() throws IOException {
        return in(Harness.ownClassPath());
    }

    /** Those on a class path that has hashbench's jar. */
    public static BenchmarkCode in(List<Path> classPath) throws IOException {
        return new BenchmarkCode(classPath, listIn(classPath), text(classPath, HINTS));
    }

    /**
     * The benchmarks in these jars and folders, which also need the {@code libraries}. None of their classes is loaded. Their list may
     * be among the libraries, as Gradle leaves it, but a library's own benchmarks are left out.
     */
    public static BenchmarkCode on(List<Path> own, List<Path> libraries, Harness harness) throws IOException {
        List<Path> all = Stream.concat(own.stream(), libraries.stream()).toList();
        String list = listIn(own);
        if (list.isBlank()) {
            try (URLClassLoader files = loaderOf(own)) {
                list = Declared.allIn(listIn(libraries)).stream()
                        .filter(benchmark -> files.findResource(benchmark.generatedClass()) != null
                                || files.findResource(benchmark.ownClass()) != null)
                        .map(benchmark -> benchmark.line() + "\n")
                        .collect(Collectors.joining());
            }
        }
        return new BenchmarkCode(harness.around(all), list, text(all, HINTS));
    }

    /** It sees these and the JDK, and none of our libraries. */
    public static URLClassLoader loaderOf(List<Path> classPath) {
        File[] files = classPath.stream().map(Path::toFile).toArray(File[]::new);
        return new URLClassLoader(Uncheck.apply(FileUtils::toURLs, files), ClassLoader.getPlatformClassLoader());
    }

    /** Without the harness around it. */
    public List<Path> usersClassPath() {
        return classPath.subList(1, classPath.size() - 1);
    }

    /** The line of a benchmark in the list. Those of its modes differ in nothing else. */
    public String entry(String benchmark) throws IOException {
        return Declared.allIn(list).stream()
                .filter(one -> one.name().equals(benchmark))
                .findFirst()
                .orElseThrow()
                .line();
    }

    /** Of one jar or folder. Empty if it has no benchmarks. */
    public static String listIn(Path place) throws IOException {
        // A class loader would pass over a damaged jar in silence.
        Harness.inside(place, root -> {});
        return listIn(List.of(place));
    }

    private static String listIn(List<Path> places) throws IOException {
        try {
            return OldList.upgrade(text(places, LIST));
        } catch (NumberFormatException | IndexOutOfBoundsException e) {
            throw new IOException("its list of benchmarks is damaged", e);
        }
    }

    private static String text(List<Path> places, String name) throws IOException {
        StringBuilder text = new StringBuilder();
        for (Path place : places) {
            try (URLClassLoader files = loaderOf(List.of(place));
                    InputStream in = files.getResourceAsStream(name)) {
                if (in != null) {
                    text.append(new String(in.readAllBytes(), StandardCharsets.UTF_8).strip())
                            .append('\n');
                }
            }
        }
        return text.toString();
    }
}
