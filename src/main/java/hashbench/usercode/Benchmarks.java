package hashbench.usercode;

import hashbench.support.BadInputException;
import hashbench.turns.code.BenchmarkCode;
import hashbench.turns.code.Declared;
import hashbench.turns.code.Harness;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A user's JMH benchmarks, ready for a fork.
 *
 * @param sources as the user named them
 * @param loaded the jars and folders of the user's that forks read, and that must therefore stay as they are
 * @param sourceRoots where a profile finds the lines of a project's code
 * @param obstacle why they cannot be measured on this side of a comparison
 */
@RecordBuilder
public record Benchmarks(
        BenchmarkCode code,
        List<Declared> all,
        List<UserFile> sources,
        List<UserFile> loaded,
        List<Path> sourceRoots,
        Optional<String> obstacle)
        implements BenchmarksBuilder.With {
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
                    Stream.concat(built.stream(), target.classPath().stream()).toList(),
                    List.of(),
                    Optional.empty());
        } catch (IOException e) {
            throw new BadInputException("use " + named, e, "Build it again.");
        }
    }

    /** Those in these Java files, and no others that the class path may list. The caller says whose they are. */
    static Benchmarks compile(List<Path> files, List<Path> classPath, Target target) throws IOException {
        List<SourceFile> texts = new ArrayList<>();
        for (Path file : files) {
            texts.add(SourceFile.read(file).inSomePackage());
        }
        List<Path> libraries = Stream.concat(classPath.stream(), target.paths().stream())
                .distinct()
                .toList();
        Path jar = compiled(texts, libraries, target);
        BenchmarkCode code = BenchmarkCode.on(List.of(jar), libraries, CompileDirectory.harness());
        return new Benchmarks(
                code, Declared.allIn(BenchmarkCode.listIn(jar)), List.of(), List.of(), List.of(), Optional.empty());
    }

    private static Path compiled(List<SourceFile> texts, List<Path> libraries, Target target) throws IOException {
        return Javac.compile(
                texts,
                Stream.concat(Stream.of(CompileDirectory.harness().front()), libraries.stream())
                        .toList(),
                target,
                Harness.annotationProcessor());
    }

    Benchmarks keeping(Predicate<Declared> test) {
        return withAll(all.stream().filter(test).toList());
    }

    /** As a build has just made them. */
    public Benchmarks asBuilt() throws IOException {
        return withSources(byContent(sources)).withLoaded(byContent(loaded));
    }

    private static List<UserFile> byContent(List<UserFile> files) throws IOException {
        List<UserFile> printed = new ArrayList<>();
        for (UserFile file : files) {
            printed.add(file.byContent());
        }
        return printed;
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
            own.add(
                    0,
                    compiled(
                            texts,
                            Stream.concat(built.stream(), target.paths().stream())
                                    .toList(),
                            target));
        }
        List<Declared> listed = new ArrayList<>();
        for (Path place : own) {
            listed.addAll(Declared.allIn(BenchmarkCode.listIn(place)));
        }
        checkDistinct(listed);
        return BenchmarkCode.on(own, target.paths(), CompileDirectory.harness());
    }

    public static void checkDistinct(List<Declared> benchmarks) {
        Set<String> names = new HashSet<>();
        for (Declared benchmark : benchmarks) {
            if (!names.add(benchmark.name() + " " + benchmark.mode())) {
                throw new BadInputException("two sources have the benchmark " + nameOf(benchmark)
                        + ". Give only one of them, or for two versions use `compare OLD NEW`.");
            }
        }
    }
}
