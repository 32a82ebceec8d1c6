package hashbench.project;

import hashbench.result.Setup.Revisions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/**
 * A repository's files as they were where the present work began, in a folder of ours.
 *
 * @param top of the user's own tree
 */
public record OldTree(Path top, Path folder, Revisions revisions) {
    private static final String SOURCE_FILE = "(?s).*\\.(java|kt|scala|groovy)";

    /** {@code source} lies in the repository, but a build may still have to make it. */
    public static OldTree of(String revision, Path source, Path scratch) throws IOException {
        Git git = Git.around(BuildTool.upFrom(real(source))
                .filter(Files::isDirectory)
                .findFirst()
                .orElseThrow());
        String commit = git.mergeBase(revision);
        String head = git.head();
        List<String> added = git.untracked().stream()
                .filter(name -> name.matches(SOURCE_FILE))
                .toList();
        Revisions revisions = new Revisions(
                revision,
                commit,
                head,
                !added.isEmpty() || !git.changedSince(head).isEmpty(),
                Stream.concat(
                                git.changedSince(commit).stream().filter(name -> name.matches(SOURCE_FILE)),
                                added.stream())
                        .toList());
        // Under the same name, since Gradle names a project after its folder.
        Path folder = scratch.toRealPath().resolve(Objects.toString(git.top().getFileName(), "old"));
        git.export(commit, folder);
        return new OldTree(git.top(), folder, revisions);
    }

    /** The same place in the old tree, whether or not anything is there. Empty for one outside the repository. */
    public Optional<Path> twinOf(Path path) {
        return Optional.of(real(path))
                .filter(real -> real.startsWith(top))
                .map(real -> folder.resolve(top.relativize(real)));
    }

    /** Without links, as git names it. Its end need not exist. */
    private static Path real(Path path) {
        Path whole = path.toAbsolutePath().normalize();
        Path known = BuildTool.upFrom(whole).filter(Files::exists).findFirst().orElseThrow();
        return Uncheck.get(() -> known.toRealPath()).resolve(known.relativize(whole));
    }

    public String name() {
        return "commit " + Revisions.brief(revisions.before());
    }
}
