package hashbench.usercode;

import hashbench.project.Project;
import hashbench.project.SourceSet;
import hashbench.result.Setup.LibraryInfo;
import hashbench.support.BadInputException;
import hashbench.support.Words;
import hashbench.usercode.JavaFiles.JavaFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;

/**
 * Finds the benchmarks of a built project. They are compiled from their sources, whether or not the build ran JMH's processor, so
 * classes that an earlier build left behind name none.
 */
public final class ProjectCode {
    private final Project project;
    private final Target target;
    private final Map<SourceSet, JavaFiles> files = new LinkedHashMap<>();
    private final Predicate<String> chosen;
    private final List<UserFile> identity;
    /** For each class that does not compile, the reason. */
    private final Map<String, String> refused = new LinkedHashMap<>();

    private final List<UserFile> libraries = new ArrayList<>();

    /** {@code role} is what the project is to the run, and {@code chosen} tells by its name whether a benchmark is wanted. */
    public ProjectCode(String role, Project project, Target target, Predicate<String> chosen) throws IOException {
        this.chosen = chosen;
        this.project = project;
        this.target = target;
        for (SourceSet set : project.chosen()) {
            files.put(set, new JavaFiles(set.sources(), set.isMain()));
        }
        List<Path> places = project.chosen().stream()
                .flatMap(set -> set.classPath().stream())
                .distinct()
                .toList();
        identity = List.of(new UserFile(role, project.folder(), ContentPrint.of(places), List.of()));
        for (Path place : places) {
            if (!project.copies().containsKey(place)) {
                libraries.add(UserFile.of(LibraryInfo.classPathOf(role), place));
            }
        }
        libraries.addAll(target.classPath());
    }

    /** Refuses a project that has none. */
    public Suite suite() throws IOException {
        List<Benchmarks> parts = new ArrayList<>();
        for (SourceSet set : files.keySet()) {
            parts.addAll(compile(set, set.classPath()));
        }
        return new Suite(parts, checked(parts));
    }

    /** Both sides of a comparison, where this is the old one. */
    public Sides beside(ProjectCode newer) throws IOException {
        SameBenchmarks same = new SameBenchmarks(List.copyOf(files.values()), target);
        for (SourceSet set : files.keySet()) {
            // On the newer side's tests and data, as the benchmarks that are replaced will be.
            same.addOld(compile(
                    set,
                    newer.files.keySet().stream()
                            .filter(twin -> twin.module().equals(set.module())
                                    && twin.name().equals(set.name()))
                            .findFirst()
                            .map(twin -> project.classPathFor(twin, newer.project))
                            .orElse(set.classPath())));
        }
        List<Benchmarks> current = new ArrayList<>();
        for (Map.Entry<SourceSet, JavaFiles> set : newer.files.entrySet()) {
            for (Benchmarks part : newer.compile(set.getKey(), set.getKey().classPath())) {
                current.add(part);
                same.addNew(part, set.getValue(), project.classPathFor(set.getKey(), newer.project), this::described);
            }
        }
        return new Sides(same.suite(), new Suite(current, newer.checked(current)));
    }

    /** Empty if the set has no benchmarks. */
    private List<Benchmarks> compile(SourceSet set, List<Path> classPath) throws IOException {
        JavaFiles java = Objects.requireNonNull(files.get(set));
        if (java.benchmarks().isEmpty()) {
            return List.of();
        }
        try {
            return List.of(compile(set.built() ? java.withOwnSource(java.benchmarks()) : java.all(), classPath));
        } catch (BadInputException someFile) {
            // A build that does not run JMH's processor lets a benchmark decay unnoticed. It need not hold up the
            // others.
            List<Benchmarks> parts = new ArrayList<>();
            for (JavaFile file : java.benchmarks()) {
                try {
                    parts.add(compile(java.withOwnSource(List.of(file)), classPath)
                            .keeping(file::declares));
                } catch (BadInputException refusal) {
                    refused.put(file.className(), String.valueOf(refusal.getMessage()));
                }
            }
            return parts;
        }
    }

    private Benchmarks compile(List<JavaFile> source, List<Path> classPath) throws IOException {
        return described(Benchmarks.compile(source.stream().map(JavaFile::path).toList(), classPath, target));
    }

    private Benchmarks described(Benchmarks part) {
        return part.withSources(identity)
                .withLoaded(libraries)
                .withSourceRoots(project.sets().stream()
                        .flatMap(set -> set.sources().stream())
                        .toList());
    }

    /** Returns notes on the benchmarks that are missing from the parts. A gate that left them out in silence would promise too much. */
    private List<String> checked(List<Benchmarks> parts) throws IOException {
        refused.forEach((type, reason) -> {
            if (chosen.test(type + ".")) {
                throw new BadInputException(reason + " Or leave it out with --exclude " + type + ".");
            }
        });
        Set<Path> known = files.values().stream()
                .flatMap(java -> java.all().stream())
                .map(JavaFile::path)
                .collect(Collectors.toSet());
        List<String> others = new JavaFiles(List.of(project.folder()), true)
                .benchmarks().stream()
                        .map(JavaFile::path)
                        .filter(file -> !known.contains(file))
                        .map(file -> FilenameUtils.separatorsToUnix(
                                project.folder().relativize(file).toString()))
                        .toList();
        String passedOver = "the build does not compile " + Words.some(others)
                + ", so those benchmarks are left out. If a profile adds them, name it as in --build-args=-Pbenchmarks.";
        List<String> notes = new ArrayList<>(others.isEmpty() ? List.of() : List.of(passedOver));
        if (!refused.isEmpty()) {
            notes.add("JMH cannot compile " + Words.some(List.copyOf(refused.keySet()))
                    + ", so those benchmarks are left out.");
        }
        if (parts.stream().allMatch(part -> part.all().isEmpty())) {
            throw new BadInputException(
                    notes.isEmpty()
                            ? identity.get(0).name()
                                    + " has no JMH benchmarks in Java. Mark a public method in src/main, src/test or src/jmh with @Benchmark."
                                    + " For another language, give the jar of benchmarks that --build makes."
                            : String.join(" ", notes));
        }
        return notes;
    }
}
