package hashbench.usercode;

import hashbench.support.BadInputException;
import hashbench.turns.code.BenchmarkCode;
import hashbench.turns.code.Declared;
import hashbench.turns.code.Harness;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A user's JMH benchmarks, ready for a fork.
 *
 * @param sources as the user named them
 * @param loaded the jars and folders of the user's that forks read, and that must therefore stay as they are
 */
public record Benchmarks(BenchmarkCode code, List<Declared> all, List<UserFile> sources, List<UserFile> loaded) {
    private static final int MAX_SOURCE_FILES = 2000;

    /** {@code role} is what the sources are to the run. Java files are compiled together, and may use the other sources. */
    public static Benchmarks read(String role, List<Path> paths, Target target) {
        List<UserFile> sources = new ArrayList<>();
        List<UserFile> built = new ArrayList<>();
        List<Path> places = new ArrayList<>();
        List<SourceFile> texts = new ArrayList<>();
        for (Path path : paths) {
            try {
                sources.add(UserFile.of(role, path.toAbsolutePath()));
                List<SourceFile> own = ArgumentKind.isJava(path)
                                || BenchmarkCode.listIn(checkedPlace(path)).isBlank()
                        ? javaFilesIn(path)
                        : List.of();
                texts.addAll(own);
                if (own.isEmpty()) {
                    built.add(sources.get(sources.size() - 1));
                    places.addAll(placesIn(path));
                }
            } catch (IOException e) {
                throw new BadInputException(
                        "use " + path, e, "Give a .java file, a folder of sources or of classes, or a jar.");
            }
        }
        String named = paths.stream().map(Path::toString).collect(Collectors.joining(", "));
        try {
            BenchmarkCode code = link(texts, places, target);
            List<Declared> all = Declared.allIn(code.list());
            if (all.isEmpty() && texts.isEmpty()) {
                throw new BadInputException(
                        named + " has no benchmarks: no META-INF/BenchmarkList and no .java files."
                                + " Give the sources, or build it with JMH's annotation processor. If the list is in another folder, name that too.");
            }
            if (all.isEmpty()) {
                throw new BadInputException(
                        named
                                + " has no benchmarks. Mark a public method with @Benchmark. For a hash, use --library NAME=FILE instead.");
            }
            return new Benchmarks(
                    code,
                    all,
                    sources,
                    Stream.concat(built.stream(), target.classPath().stream()).toList());
        } catch (IOException e) {
            throw new BadInputException("use " + named, e, "Build it again.");
        }
    }

    /** Edited copies of hashbench's own benchmarks, which go before the jar's. */
    public static BenchmarkCode inPlaceOfOurs(List<Path> files) throws IOException {
        BenchmarkCode ours = BenchmarkCode.bundled();
        List<SourceFile> texts = new ArrayList<>();
        for (Path file : files) {
            texts.add(SourceFile.read(file));
        }
        Path jar = Javac.compile(
                texts,
                ours.classPath(),
                new Target(List.of(), Runtime.version().feature(), List.of()),
                Harness.annotationProcessor());
        return BenchmarkCode.in(
                Stream.concat(Stream.of(jar), ours.classPath().stream()).toList());
    }

    /** The name that a benchmark has in its source. */
    public static String nameOf(Declared benchmark) {
        return BenchmarkCode.asWritten(benchmark.name());
    }

    private static Path checkedPlace(Path path) throws IOException {
        if (!Files.isDirectory(path) && !ArgumentKind.isJar(path)) {
            throw new IOException("it is neither Java nor a jar");
        }
        return path;
    }

    private static List<Path> placesIn(Path built) throws IOException {
        return Files.isDirectory(built) ? ClassFolders.in(built) : List.of(built.toAbsolutePath());
    }

    /** A build's folder may hold what JMH generated last time. */
    private static List<SourceFile> javaFilesIn(Path path) throws IOException {
        List<Path> files = UserFile.filesIn(path).stream()
                .filter(file -> ArgumentKind.isJava(file) && !file.endsWith("module-info.java"))
                .filter(file -> !path.relativize(file).toString().contains("jmh_generated"))
                .toList();
        if (files.size() > MAX_SOURCE_FILES) {
            throw new IOException("it has more than the limit of " + MAX_SOURCE_FILES + " Java files");
        }
        List<SourceFile> texts = new ArrayList<>();
        for (Path file : files) {
            texts.add(SourceFile.read(file).inSomePackage());
        }
        return texts;
    }

    private static BenchmarkCode link(List<SourceFile> texts, List<Path> built, Target target) throws IOException {
        List<Path> own = new ArrayList<>(built);
        if (!texts.isEmpty()) {
            List<Path> classPath = Stream.of(List.of(CompileDirectory.harness().front()), built, target.paths())
                    .flatMap(List::stream)
                    .toList();
            own.add(0, Javac.compile(texts, classPath, target, Harness.annotationProcessor()));
        }
        Set<String> names = new HashSet<>();
        for (Path place : own) {
            for (Declared benchmark : Declared.allIn(BenchmarkCode.listIn(place))) {
                if (!names.add(benchmark.name() + " " + benchmark.mode())) {
                    throw new BadInputException("two sources have the benchmark " + nameOf(benchmark)
                            + ". For two versions, use `compare OLD NEW`.");
                }
            }
        }
        return BenchmarkCode.on(own, target.paths(), CompileDirectory.harness());
    }
}
