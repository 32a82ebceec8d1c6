package hashbench.compare;

import hashbench.result.Setup;
import hashbench.result.Setup.LibraryInfo;
import hashbench.result.Setup.Revisions;
import hashbench.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Where the two sides of one run came from, and what they had in common. */
public record Origins(Setup setup) {
    /** Its commit, or else its file. */
    String name(String side) {
        Revisions revisions = setup.revisions();
        if (revisions == null) {
            return file(side);
        }
        return side.equals(Comparison.OLD)
                ? "commit " + Revisions.brief(revisions.before()) + ", where the work left " + revisions.since()
                : "commit " + Revisions.brief(revisions.after())
                        + (revisions.edited() ? ", with uncommitted changes" : "");
    }

    /** One rank's share may lack a side. */
    public String file(String side) {
        return code(side).map(LibraryInfo::file).orElse(side);
    }

    private Optional<LibraryInfo> code(String side) {
        return setup.librariesNamed(side).stream().findFirst();
    }

    List<String> caveats() {
        List<String> caveats = new ArrayList<>();
        if (code(Comparison.OLD)
                        .map(LibraryInfo::sha256)
                        .equals(code(Comparison.NEW).map(LibraryInfo::sha256))
                && libraries().isEmpty()) {
            caveats.add("the two " + (file(Comparison.OLD).endsWith(".jar") ? "jars" : "sources")
                    + " are the same, byte for byte.");
        }
        List<String> shared = setup.librariesNamed(LibraryInfo.CLASS_PATH).stream()
                .map(LibraryInfo::file)
                .toList();
        if (!shared.isEmpty()) {
            caveats.add("what is on --classpath is not compared, since both sides ran with the same: "
                    + Words.some(shared) + ".");
        }
        return caveats;
    }

    /** How their own class paths differ, if they do. */
    public Optional<String> libraries() {
        String old = onlyIn(Comparison.OLD, Comparison.NEW);
        String current = onlyIn(Comparison.NEW, Comparison.OLD);
        return Optional.of("The class paths differ: " + Words.joined("; ", old, current) + ".")
                .filter(sentence -> !(old + current).isEmpty());
    }

    private String onlyIn(String side, String other) {
        List<String> others = setup.librariesNamed(LibraryInfo.classPathOf(other)).stream()
                .map(LibraryInfo::sha256)
                .toList();
        List<String> own = setup.librariesNamed(LibraryInfo.classPathOf(side)).stream()
                .filter(library -> !others.contains(library.sha256()))
                .map(LibraryInfo::file)
                .toList();
        return own.isEmpty() ? "" : side + " has its own " + Words.some(own);
    }
}
