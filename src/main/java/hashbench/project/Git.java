package hashbench.project;

import hashbench.support.BadInputException;
import hashbench.support.ShellCommand;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** A user's repository. It is only read, with commands that do not even refresh its index. */
public record Git(Path top) {
    /** Git sets them for a hook. They would turn a command in the old tree on the user's own index and files. */
    static final List<String> HOOK_VARIABLES =
            List.of("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY");

    private static final String REMOTE = "origin";
    private static final String SUBMODULE_MODE = "160000";

    private record Answer(boolean ok, String text) {}

    public static Git around(Path folder) throws IOException {
        Answer top = new Git(folder).ask("rev-parse", "--show-toplevel");
        if (!top.ok()) {
            throw new BadInputException(
                    top.text().contains("not a git repository")
                            ? "--since needs a git repository, and " + folder
                                    + " is in none. Make one with `git init` and commit the old version, or give two folders: hashbench compare OLD NEW."
                            : "git cannot read " + folder + ": " + top.text());
        }
        return new Git(Path.of(top.text()).toRealPath());
    }

    public String head() throws IOException {
        return commit("HEAD")
                .orElseThrow(() -> new BadInputException(
                        "this repository has no commit yet. Commit the old version with `git commit`."));
    }

    /** The commit where the work that is checked out left the revision. A clone often has a branch only as the remote's. */
    public String mergeBase(String revision) throws IOException {
        String head = head();
        Optional<String> local = commit(revision);
        Optional<String> other = local.isPresent() ? local : commit(REMOTE + "/" + revision);
        Answer base = other.isPresent() ? ask("merge-base", head, other.get()) : new Answer(false, "");
        if (base.ok()) {
            return base.text();
        }
        String branch = Strings.CS.removeStart(revision, REMOTE + "/");
        String wanted = other.isEmpty() && branch.matches("(?!\\p{XDigit}{7,}$)\\w[\\w./-]*")
                ? " " + ShellCommand.quote(branch + ":refs/remotes/" + REMOTE + "/" + branch)
                : "";
        if (tell("rev-parse", "--is-shallow-repository").equals("true")) {
            throw new BadInputException("this clone is shallow, and lacks the commit where it left " + revision
                    + ". Get it with `git fetch --unshallow " + REMOTE + wanted + "`.");
        }
        throw new BadInputException(
                other.isPresent()
                        ? revision
                                + " has no commit in common with the work that is checked out. Choose another from `git branch --all`."
                        : "git knows no revision '" + revision
                                + "'. Choose one from `git branch --all`, or get it with `git fetch " + REMOTE + wanted
                                + "`.");
    }

    private Optional<String> commit(String revision) throws IOException {
        // Git would take that for an option.
        if (revision.startsWith("-")) {
            return Optional.empty();
        }
        return Optional.of(ask("rev-parse", "--verify", "--quiet", revision + "^{commit}"))
                .filter(answer -> answer.ok() && answer.text().matches("\\p{XDigit}+"))
                .map(Answer::text);
    }

    /** The tracked files that now differ from the commit's. Counting their lines also makes a partial clone fetch the old ones. */
    public List<String> changedSince(String commit) throws IOException {
        return items(tell("diff-index", "--numstat", "--no-renames", "-z", commit))
                .filter(item -> !item.startsWith("0\t0\t"))
                .map(item -> item.split("\t", 3)[2])
                .toList();
    }

    /** The files that were neither added nor ignored. */
    public List<String> untracked() throws IOException {
        return items(tell("ls-files", "--others", "--exclude-standard", "-z")).toList();
    }

    /** As a clone, since a worktree would be registered in the user's repository, and an archive may leave files out. */
    public void export(String commit, Path folder) throws IOException {
        String noHooks = "core.hooksPath=" + folder.resolve(".git").resolve("no-hooks");
        tell("-c", noHooks, "clone", "--quiet", "--shared", "--no-checkout", "--", top.toString(), folder.toString());
        new Git(folder).tell("-c", noHooks, "checkout", "--quiet", "--detach", commit);
        for (String entry : items(tell("ls-tree", "-r", "-z", commit))
                .filter(item -> item.startsWith(SUBMODULE_MODE))
                .toList()) {
            String name = StringUtils.substringAfter(entry, "\t");
            if (Files.exists(top.resolve(name).resolve(".git"))) {
                new Git(top.resolve(name)).export(entry.split("[ \t]", 4)[2], folder.resolve(name));
            }
        }
    }

    private static Stream<String> items(String text) {
        return Stream.of(StringUtils.split(text, '\0'));
    }

    private String tell(String... arguments) throws IOException {
        Answer answer = ask(arguments);
        if (!answer.ok()) {
            throw new BadInputException("git failed: " + answer.text() + ". Mend that, and try again.");
        }
        return answer.text();
    }

    /** With what it printed, or else with its complaint. */
    private Answer ask(String... arguments) throws IOException {
        Path complaint = Files.createTempFile("hashbench-git", ".txt");
        try {
            ProcessBuilder builder = new ProcessBuilder(Stream.concat(Stream.of("git"), Stream.of(arguments))
                            .toList())
                    .directory(top.toFile())
                    .redirectError(complaint.toFile());
            builder.environment().put("LANGUAGE", "en");
            Process git = Build.start(builder, "Install git, or give two folders: hashbench compare OLD NEW.");
            byte[] printed = git.getInputStream().readAllBytes();
            boolean ok = git.onExit().join().exitValue() == 0;
            return new Answer(
                    ok, new String(ok ? printed : Files.readAllBytes(complaint), StandardCharsets.UTF_8).strip());
        } finally {
            Files.delete(complaint);
        }
    }
}
