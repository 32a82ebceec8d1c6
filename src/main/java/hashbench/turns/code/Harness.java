package hashbench.turns.code;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import org.apache.commons.io.function.IOConsumer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.openjdk.jmh.generators.BenchmarkProcessor;

/**
 * What a fork needs of hashbench to run somebody else's benchmark. With our whole jar on its class path, a benchmark that lacks a
 * library would silently measure our copy of it.
 *
 * @param front JMH and the gate. It comes first, since the gate knows only this version of JMH
 * @param back what JMH itself needs. It comes last, in case the benchmark is about that very library
 */
public record Harness(Path front, Path back) {
    private static final List<String> FRONT = List.of(
            "org/openjdk/jmh",
            "jmh.properties",
            "jmh-security.policy",
            "jmh-security-minimal.policy",
            "jmh-security-minimal-runner.policy",
            "hashbench/turns",
            "hashbench/host",
            "hashbench/result");

    private static final List<String> BACK = List.of("org/apache/commons/math3");
    private static final String RAW_RESULTS = "org/openjdk/jmh/results/RawResults.class";

    /** Writes both jars into the folder. */
    public static Harness in(Path folder) throws IOException {
        Path front = pack(folder.resolve("harness.jar"), FRONT);
        inside(front, root -> addOldCounters(root.resolve(RAW_RESULTS)));
        return new Harness(front, pack(folder.resolve("harness-math.jar"), BACK));
    }

    /**
     * The code that JMH generates counts operations in two fields, which were {@code long} in older versions and are now
     * {@code double}. Nothing else reads them, and a class file may have a name twice with different types. So both kinds link. The
     * added ones are synthetic, which hides them from the compiler.
     */
    private static void addOldCounters(Path classFile) throws IOException {
        ClassWriter writer = new ClassWriter(0);
        new ClassReader(Files.readAllBytes(classFile)).accept(writer, 0);
        for (String name : List.of("allOps", "measuredOps")) {
            writer.visitField(Opcodes.ACC_PUBLIC | Opcodes.ACC_SYNTHETIC, name, "J", null, null)
                    .visitEnd();
        }
        Files.write(classFile, writer.toByteArray());
    }

    /** It writes the code around each {@code @Benchmark} method, and JMH's list of them. */
    public static Processor annotationProcessor() {
        return new BenchmarkProcessor();
    }

    public List<Path> around(List<Path> classPath) {
        return Stream.of(List.of(front), classPath, List.of(back))
                .flatMap(List::stream)
                .toList();
    }

    public static List<Path> ownClassPath() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> !entry.isEmpty())
                .map(Path::of)
                .filter(Files::exists)
                .toList();
    }

    /** Visits the root of a jar, or a folder. */
    static void inside(Path place, IOConsumer<Path> visit) throws IOException {
        if (Files.isDirectory(place)) {
            visit.accept(place);
            return;
        }
        try (FileSystem jar = FileSystems.newFileSystem(place, Map.of())) {
            visit.accept(jar.getPath("/"));
        }
    }

    private static Path pack(Path jar, List<String> names) throws IOException {
        try (FileSystem packed = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
            for (Path place : ownClassPath()) {
                inside(place, root -> {
                    for (String name : names) {
                        copy(root, root.resolve(name), packed);
                    }
                });
            }
        }
        return jar;
    }

    private static void copy(Path root, Path part, FileSystem packed) throws IOException {
        try (Stream<Path> files = Files.exists(part) ? Files.walk(part) : Stream.empty()) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = packed.getPath("/", root.relativize(file).toString());
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }
}
