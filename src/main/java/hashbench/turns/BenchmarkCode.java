package hashbench.turns;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;

/**
 * Where a fork finds its benchmark, with the two files that JMH's annotation processor wrote for it.
 *
 * @param classPath goes before hashbench's own, which supplies JMH and the gate
 * @param list the text of {@code META-INF/BenchmarkList}
 * @param hints the text of {@code META-INF/CompilerHints}
 */
public record BenchmarkCode(List<Path> classPath, String list, String hints) {
    /** The benchmarks in hashbench's own jar. */
    public static BenchmarkCode bundled() throws IOException {
        return read(List.of(), BenchmarkCode.class.getClassLoader());
    }

    /** The benchmarks in these jars and folders. None of their classes is loaded. */
    public static BenchmarkCode on(List<Path> classPath) throws IOException {
        try (URLClassLoader loader = new URLClassLoader(
                FileUtils.toURLs(classPath.stream().map(Path::toFile).toArray(File[]::new)), null)) {
            return read(classPath, loader);
        }
    }

    private static BenchmarkCode read(List<Path> classPath, ClassLoader loader) throws IOException {
        return new BenchmarkCode(
                classPath, text(loader, "META-INF/BenchmarkList"), text(loader, "META-INF/CompilerHints"));
    }

    private static String text(ClassLoader loader, String name) throws IOException {
        StringBuilder text = new StringBuilder();
        for (URL file : Collections.list(loader.getResources(name))) {
            text.append(IOUtils.toString(file, StandardCharsets.UTF_8)).append('\n');
        }
        return text.toString();
    }
}
