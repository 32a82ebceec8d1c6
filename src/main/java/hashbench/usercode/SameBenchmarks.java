package hashbench.usercode;

import hashbench.support.BadInputException;
import hashbench.support.Privacy;
import hashbench.support.Words;
import hashbench.turns.code.Declared;
import hashbench.usercode.JavaFiles.JavaFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Gives the old side the new side's benchmarks. The ratio of two different benchmarks would say nothing of the code. */
final class SameBenchmarks {
    private final Map<String, Set<String>> oldPrints;
    private final Target target;
    private final List<Benchmarks> old = new ArrayList<>();
    private final List<Benchmarks> replacements = new ArrayList<>();
    private final Set<String> changed = new TreeSet<>();

    SameBenchmarks(List<JavaFiles> oldFiles, Target target) {
        this.oldPrints = oldFiles.stream()
                .flatMap(java -> java.all().stream())
                .collect(Collectors.groupingBy(
                        JavaFile::className, Collectors.mapping(JavaFile::print, Collectors.toSet())));
        this.target = target;
    }

    /** These come first. */
    void addOld(List<Benchmarks> parts) {
        old.addAll(parts);
    }

    /** {@code oldCode} is the class path that the part would have had, and {@code asOld} marks a part as the old side's. */
    void addNew(Benchmarks part, JavaFiles java, List<Path> oldCode, UnaryOperator<Benchmarks> asOld)
            throws IOException {
        Set<String> oldNames = namesIn(old);
        List<JavaFile> due = java.benchmarks().stream()
                .filter(file -> part.all().stream().anyMatch(file::declares))
                .filter(file -> java.withOwnSource(List.of(file)).stream().anyMatch(this::differs)
                        || part.all().stream().anyMatch(one -> file.declares(one) && !oldNames.contains(one.name())))
                .toList();
        if (due.isEmpty()) {
            return;
        }
        // Together if they can be, since each class path costs its forks some time.
        List<Benchmarks> made = List.of(against(oldCode, due, part, java));
        if (made.get(0).obstacle().isPresent() && due.size() > 1) {
            made = new ArrayList<>();
            for (JavaFile file : due) {
                made.add(against(oldCode, List.of(file), part, java));
            }
        }
        made.stream().map(asOld).forEach(replacements::add);
    }

    private boolean differs(JavaFile file) {
        return !oldPrints.getOrDefault(file.className(), Set.of()).contains(file.print());
    }

    private Benchmarks against(List<Path> oldCode, List<JavaFile> files, Benchmarks part, JavaFiles java)
            throws IOException {
        Predicate<Declared> theirs = one -> files.stream().anyMatch(file -> file.declares(one));
        List<JavaFile> source = java.withOwnSource(files);
        try {
            Benchmarks compiled =
                    Benchmarks.compile(source.stream().map(JavaFile::path).toList(), oldCode, target);
            source.stream()
                    .filter(file -> differs(file) && oldPrints.containsKey(file.className()))
                    .forEach(file -> changed.add(String.valueOf(file.path().getFileName())));
            return compiled.keeping(theirs);
        } catch (BadInputException doesNotCompile) {
            String error = StringUtils.substringBefore(Privacy.text(String.valueOf(doesNotCompile.getMessage())), ". ");
            return part.keeping(theirs)
                    .withObstacle(Optional.of("its new source does not compile against the old code: " + error));
        }
    }

    private static Set<String> namesIn(List<Benchmarks> parts) {
        return parts.stream()
                .flatMap(part -> part.all().stream())
                .map(Declared::name)
                .collect(Collectors.toSet());
    }

    Suite suite() {
        Set<String> replaced = namesIn(replacements);
        return new Suite(
                Stream.concat(
                                old.stream().map(part -> part.keeping(one -> !replaced.contains(one.name()))),
                                replacements.stream())
                        .toList(),
                changed.isEmpty()
                        ? List.of()
                        : List.of("the benchmarks' own source has changed, in " + Words.some(List.copyOf(changed))
                                + ". The new version ran on both sides, so that change is not compared."));
    }
}
