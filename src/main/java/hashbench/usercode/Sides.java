package hashbench.usercode;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The benchmarks of a comparison. */
public record Sides(Suite old, Suite current) {
    /** For code that hashbench did not build. Its sources are looked for in the two trees that it came from. */
    public static Sides alike(Benchmarks old, Path oldTree, Benchmarks built, Path newTree, Target oldTarget)
            throws IOException {
        JavaFiles oldFiles = new JavaFiles(List.of(oldTree), true);
        JavaFiles newFiles = new JavaFiles(List.of(newTree), true);
        // A build may leave the classes of a deleted benchmark behind.
        Benchmarks current = built.keeping(
                one -> newFiles.fileOf(one).isPresent() || oldFiles.fileOf(one).isEmpty());
        SameBenchmarks same = new SameBenchmarks(List.of(oldFiles), oldTarget);
        same.addOld(List.of(old));
        same.addNew(
                current,
                newFiles,
                old.code().usersClassPath(),
                part -> part.withSources(old.sources()).withLoaded(old.loaded()));
        return new Sides(same.suite(), Suite.of(current));
    }
}
