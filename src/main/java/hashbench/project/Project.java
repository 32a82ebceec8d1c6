package hashbench.project;

import hashbench.support.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * A project that has just been built. What the build made is copied, so that an IDE or another build cannot change it during a run.
 *
 * @param folder the part of it that the user named
 * @param copies for each copy, the module that made it
 */
public record Project(Path root, Path folder, List<SourceSet> sets, Map<Path, Path> copies) {
    /** {@code options} go to the build tool, and {@code scratch} is an empty folder. */
    public static Project build(Path named, List<String> options, Build build, Path scratch) throws IOException {
        Path folder = named.toRealPath();
        BuildTool tool = BuildTool.of(folder).orElseThrow();
        Path root = tool.rootOf(folder);
        build.run(
                tool.name(),
                Stream.of(tool.launcherIn(root), options, tool.arguments(root, folder, scratch))
                        .flatMap(List::stream)
                        .toList(),
                root);
        List<SourceSet> sets = new ArrayList<>();
        for (Path file : SourceTree.files(scratch, ".txt")) {
            sets.addAll(SourceSet.allIn(Files.readString(file), root));
        }
        if (sets.isEmpty()) {
            throw new BadInputException(tool.name() + " built no Java in " + build.tree()
                    + ". Give the folder of a Java project, or name another build with --build.");
        }
        sets.sort(Comparator.comparing(SourceSet::module));
        sets.addAll(unknownBenchmarks(sets, root));
        Maven.checkNoInstalledCopy(
                sets.stream().flatMap(set -> set.needs().stream()).distinct().toList(), root);
        return copied(root, folder, sets, scratch);
    }

    /** A {@code src/jmh} that only a profile or a missing plug-in would build. It gets the class path of the tests. */
    private static List<SourceSet> unknownBenchmarks(List<SourceSet> sets, Path root) {
        List<SourceSet> found = new ArrayList<>();
        for (SourceSet tests : sets) {
            Path jmh = root.resolve(tests.module()).resolve("src").resolve("jmh");
            if (tests.name().equals("test")
                    && Files.isDirectory(jmh.resolve("java"))
                    && sets.stream().flatMap(set -> set.sources().stream()).noneMatch(known -> known.startsWith(jmh))) {
                found.add(new SourceSet(
                        tests.module(),
                        "jmh",
                        List.of(jmh.resolve("java")),
                        Stream.of(jmh.resolve("resources"))
                                .filter(Files::exists)
                                .toList(),
                        tests.classPath(),
                        false));
            }
        }
        return found;
    }

    private static Project copied(Path root, Path folder, List<SourceSet> sets, Path scratch) throws IOException {
        Map<Path, Path> copyOf = new HashMap<>();
        Map<Path, Path> makers = new HashMap<>();
        for (Path place : sets.stream()
                .flatMap(set -> set.classPath().stream())
                .distinct()
                .toList()) {
            // The deepest module is the one that it lies in. A jar that a package manager put there is no product of
            // the build.
            Optional<Path> maker = Stream.concat(
                            Stream.of(Path.of("")), sets.stream().map(SourceSet::module))
                    .filter(module -> place.startsWith(root.resolve(module).normalize()))
                    .max(Comparator.comparing(module -> module.toString().length()))
                    .filter(module -> !root.relativize(place).toString().matches("\\.\\w.*"));
            if (maker.isPresent()) {
                Path into = Files.createDirectory(scratch.resolve(Integer.toString(copyOf.size())));
                FileUtils.copyToDirectory(place.toFile(), into.toFile());
                copyOf.put(place, into.resolve(place.getFileName()));
                makers.put(into.resolve(place.getFileName()), maker.get());
            }
        }
        UnaryOperator<List<Path>> moved = places ->
                places.stream().map(place -> copyOf.getOrDefault(place, place)).toList();
        return new Project(
                root,
                folder,
                sets.stream()
                        .map(set -> new SourceSet(
                                set.module(),
                                set.name(),
                                set.sources(),
                                moved.apply(set.output()),
                                moved.apply(set.needs()),
                                set.built()))
                        .toList(),
                makers);
    }

    /** Those of the modules that the user named. A root's modules may also lie beside it. */
    public List<SourceSet> chosen() {
        return sets.stream()
                .filter(set -> folder.equals(root)
                        || root.resolve(set.module()).normalize().startsWith(folder))
                .toList();
    }

    /** The class path on which a set of the newer project meets this project's code and libraries. Tests and their data stay the newer ones. */
    public List<Path> classPathFor(SourceSet set, Project newer) {
        Optional<SourceSet> own = find(set.module(), set.name()).or(() -> find(set.module(), "test"));
        if (own.isPresent()) {
            return set.isMain()
                    ? own.get().classPath()
                    : Stream.concat(set.output().stream(), own.get().needs().stream())
                            .toList();
        }
        // The module is new. The siblings that it needs are still the old ones, with their libraries.
        List<Path> replaced = new ArrayList<>();
        List<Path> kept = new ArrayList<>();
        for (Path place : set.classPath()) {
            Optional.ofNullable(newer.copies.get(place))
                    .flatMap(module -> find(module, "main"))
                    .ifPresentOrElse(sibling -> replaced.addAll(sibling.classPath()), () -> kept.add(place));
        }
        return Stream.concat(replaced.stream(), kept.stream()).distinct().toList();
    }

    private Optional<SourceSet> find(Path module, String name) {
        return sets.stream()
                .filter(set -> set.module().equals(module) && set.name().equals(name))
                .findFirst();
    }
}
