package hashbench.plan;

import hashbench.compare.Comparison;
import hashbench.project.Build;
import hashbench.project.BuildTool;
import hashbench.project.OldTree;
import hashbench.project.Project;
import hashbench.support.BadInputException;
import hashbench.usercode.ArgumentKind;
import hashbench.usercode.Benchmarks;
import hashbench.usercode.CompileDirectory;
import hashbench.usercode.ProjectCode;
import hashbench.usercode.Sides;
import hashbench.usercode.Suite;
import hashbench.usercode.Target;
import hashbench.usercode.UserFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.Strings;

/** Turns what the user named into benchmarks, and builds what needs it. {@code tell} hears of each build. */
public record Builds(Request request, Consumer<String> tell) {
    private static final String WORKING_TREE = "the working tree";
    private static final String SOURCE = "source";
    private static final Path HERE = Path.of("").toAbsolutePath();

    /** What is compared. {@code tree} is there if the old side is from git. */
    public record Pair(Path before, Path after, Optional<OldTree> tree) {}

    /** Whether a build will run. */
    public boolean areNeededFor(List<Path> sources) {
        return OptionTable.BUILD.isIn(request) || sources.stream().anyMatch(this::isProject);
    }

    private boolean isProject(Path source) {
        return !OptionTable.BUILD.isIn(request) && BuildTool.of(source).isPresent();
    }

    Suite suiteOf(List<Path> sources) {
        return using(sources.get(0), () -> {
            checkArgumentsAreUsed(sources);
            runOwnBuild(WORKING_TREE, HERE);
            List<Path> plain =
                    sources.stream().filter(source -> !isProject(source)).toList();
            Suite suite = plain.isEmpty() ? new Suite(List.of(), List.of()) : Suite.of(read(SOURCE, plain, target()));
            for (Path folder : sources.stream().filter(this::isProject).toList()) {
                Project project =
                        build(folder, String.valueOf(folder.toRealPath().getFileName()));
                suite = suite.and(codeOf(SOURCE, project, target()).suite());
            }
            return suite;
        });
    }

    /** Two sources as they were named. */
    public Pair of(Path before, Path after) {
        return using(after, () -> {
            runOwnBuild(WORKING_TREE, HERE);
            return new Pair(before, after, Optional.empty());
        });
    }

    /** One source, and the same where the present work left the revision. */
    public Pair since(String revision, Path source) {
        return using(source, () -> {
            OldTree tree = OldTree.of(revision, source, CompileDirectory.newFolder());
            runOwnBuild(WORKING_TREE, HERE);
            if (!Files.exists(source)) {
                throw new NoSuchFileException(source.toString());
            }
            runOwnBuild(
                    tree.name(), tree.twinOf(HERE).filter(Files::isDirectory).orElse(tree.folder()));
            Path before = tree.twinOf(source).orElseThrow();
            if (isProject(source) && !isProject(before)) {
                // A new module is measured on the old siblings.
                before = tree.twinOf(BuildTool.of(source).orElseThrow().rootOf(source.toRealPath()))
                        .orElse(before);
            }
            if (!Files.exists(before) || isProject(source) != isProject(before)) {
                throw new BadInputException(source + " has no old version to compare with: " + tree.name()
                        + (Files.exists(before) ? " has another build there" : " lacks it")
                        + ". Give a folder that both versions have, or a --build that makes it.");
            }
            return new Pair(before, source, Optional.of(tree));
        });
    }

    Sides sidesOf(Pair pair) {
        return using(pair.after(), () -> {
            checkArgumentsAreUsed(List.of(pair.before(), pair.after()));
            if (isProject(pair.before()) && isProject(pair.after())) {
                Project current = build(
                        pair.after(),
                        pair.tree().isPresent() ? WORKING_TREE : pair.after().toString());
                Project old = build(
                        pair.before(),
                        pair.tree().map(OldTree::name).orElse(pair.before().toString()));
                return codeOf(Comparison.OLD, old, target(Comparison.OLD, pair))
                        .beside(codeOf(Comparison.NEW, current, target(Comparison.NEW, pair)));
            }
            if (pair.tree().isEmpty()) {
                return new Sides(alone(Comparison.OLD, pair.before(), pair), alone(Comparison.NEW, pair.after(), pair));
            }
            Target oldTarget = target(Comparison.OLD, pair);
            Benchmarks current = read(Comparison.NEW, List.of(pair.after()), target(Comparison.NEW, pair));
            Benchmarks old = read(Comparison.OLD, List.of(pair.before()), oldTarget);

            return ArgumentKind.isJava(pair.after()) && oldTarget.classPath().isEmpty()
                    ? new Sides(
                            Suite.of(old),
                            new Suite(
                                    List.of(current),
                                    List.of(
                                            "one file is both the benchmark and the code, so a change in either is in the ratios.")))
                    : Sides.alike(
                            old,
                            pair.tree().get().folder(),
                            current,
                            pair.tree().get().top(),
                            oldTarget);
        });
    }

    private Suite alone(String side, Path source, Pair pair) throws IOException {
        return isProject(source)
                ? codeOf(side, build(source, source.toString()), target(side, pair))
                        .suite()
                : Suite.of(read(side, List.of(source), target(side, pair)));
    }

    private ProjectCode codeOf(String role, Project project, Target target) throws IOException {
        return new ProjectCode(role, project, target, name -> BenchmarkCells.isChosen(request, name));
    }

    private Benchmarks read(String role, List<Path> sources, Target target) throws IOException {
        Benchmarks read = Benchmarks.read(role, sources, target);
        return OptionTable.BUILD.isIn(request) ? read.asBuilt() : read;
    }

    private Project build(Path folder, String name) throws IOException {
        return Project.build(
                folder,
                OptionTable.BUILD_ARGS.find(request).orElse(List.of()),
                new Build(name, tell),
                CompileDirectory.newFolder());
    }

    private void runOwnBuild(String name, Path folder) throws IOException {
        if (OptionTable.BUILD.isIn(request)) {
            new Build(name, tell).runLine(OptionTable.BUILD.get(request), folder);
        }
    }

    private void checkArgumentsAreUsed(List<Path> sources) {
        if (OptionTable.BUILD_ARGS.isIn(request) && sources.stream().noneMatch(this::isProject)) {
            throw new BadInputException(
                    "--build-args is for a Maven or Gradle project that hashbench builds itself. Leave it out.");
        }
    }

    /** Only after the builds, which may make what {@code --classpath} names. */
    private Target target() {
        return Machines.of(request).target(request);
    }

    /** What {@code --classpath} names in the repository is a part of the code, so each side gets its own where the old tree has it. */
    private Target target(String side, Pair pair) {
        boolean old = side.equals(Comparison.OLD);
        List<UserFile> own = new ArrayList<>((old ? OptionTable.OLD_CLASSPATH : OptionTable.NEW_CLASSPATH)
                .find(request)
                .orElse(List.of()));
        List<String> shared = new ArrayList<>();
        for (String entry : Target.entries(request.options().getOrDefault(OptionTable.CLASSPATH.name(), List.of()))) {
            String place = Strings.CS.removeEnd(entry, "*");
            Optional<String> twin = pair.tree()
                    .flatMap(tree -> tree.twinOf(Path.of(place)))
                    .filter(Files::exists)
                    .map(path -> path + (place.equals(entry) ? "" : "/*"));
            twin.ifPresentOrElse(
                    path -> own.addAll(Target.classPath(OptionTable.CLASSPATH.name(), List.of(old ? path : entry))),
                    () -> shared.add(entry));
        }
        return Machines.of(request)
                .target(request.with(OptionTable.CLASSPATH, shared.toArray(String[]::new)))
                .withOwn(side, own);
    }

    private static <T> T using(Path source, IOSupplier<T> work) {
        try {
            return work.get();
        } catch (IOException e) {
            throw new BadInputException(
                    "use " + source,
                    e,
                    "Give a project's folder, a .java file, a folder of sources or of classes, or a jar.");
        }
    }
}
