package hashbench.input;

import hashbench.support.BadInputException;
import hashbench.support.Groups;
import hashbench.support.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * The Java file that one student handed in.
 *
 * @param file where it lies among the hand-ins
 * @param problem why there is no source; else empty
 */
public record Submission(String name, String file, String source, String problem) {
    /** Also of the start and the reference. */
    public static final int MAX_BYTES = 200_000;

    private static final int MAX_NAMED = 3;

    public static boolean areMany(Path path) {
        return Files.isDirectory(path) || FileKind.isZip(path.toString());
    }

    /** One for each student in a folder or ZIP. Of a student's several files, it is the one that is called as {@code wanted}. */
    public static List<Submission> allIn(Path path, String wanted) {
        List<Found> found = InputFinder.allIn(path, FileKind.FOR_JAVA);
        if (found.stream().allMatch(file -> file.java().isEmpty())) {
            throw new BadInputException(
                    found.size() == 1 && !found.get(0).problem().isEmpty()
                            ? found.get(0).problem()
                            : path
                                    + " holds no .java file. Give the students' files, or the folders that they handed in.");
        }
        String level = ClassFolder.of(found);
        List<Found> within = found.stream()
                .filter(file -> file.place().startsWith(level) && !file.place().equals(level))
                .filter(file -> !file.folder().equals(level) || !ClassFolder.isPacking(file))
                .toList();
        // What lies beside a result is one student's.
        if (within.stream().anyMatch(file -> file.place().equals(level + "result.json"))) {
            return List.of(
                    of(ClassFolder.withoutZip(level.replaceFirst("(?s)^(.*/)?([^/]*)/$", "$2")), within, wanted));
        }
        return new TreeMap<>(Groups.by(within, file -> ClassFolder.entryOf(file, level)))
                .entrySet().stream()
                        .map(student ->
                                of(student.getKey().replaceFirst("(?i)\\.(zip|java)$", ""), student.getValue(), wanted))
                        .toList();
    }

    private static Submission of(String name, List<Found> files, String wanted) {
        List<Found> java = files.stream().filter(Found::isResult).toList();
        Predicate<Found> named = file -> file.fileName().equalsIgnoreCase(wanted);
        List<Found> likely =
                java.stream().anyMatch(named) ? java.stream().filter(named).toList() : java;
        if (likely.isEmpty()) {
            return new Submission(name, files.get(0).place(), "", "there is no .java file");
        }
        Found first = likely.get(0);
        if (likely.stream()
                        .map(file -> file.java().map(Submission::plain))
                        .distinct()
                        .count()
                > 1) {
            return new Submission(
                    name,
                    first.place(),
                    "",
                    "there are several files that differ, "
                            + Words.and(likely.stream()
                                    .limit(MAX_NAMED)
                                    .map(Found::place)
                                    .toList()) + ". Ask which is meant");
        }
        return new Submission(name, first.place(), first.java().orElse(""), first.problem());
    }

    /** The same for two copies that only an editor has touched. */
    public static String plain(String source) {
        return source.strip().replaceAll("\\h*\\R", "\n");
    }
}
