package hashbench.input;

import hashbench.result.StudyPart;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds the folder whose entries are the students, among those that a learning platform or a student has put around a result. */
final class ClassFolder {
    /** What a platform adds to a download. */
    private static final Pattern PACKING = Pattern.compile("(?i)(index\\.html?|(readme|manifest)(\\.\\w+)?)");

    /** Names that are nobody's. The last is that of a folder under {@code reports/}. */
    private static final Pattern GENERIC =
            Pattern.compile("(?i)(result\\.json|out(put)?|reports?|results?|target|src|class|hand-?ins?|submissions?"
                    + "|lab|assignment|homework|exercise|week)[ _-]?\\d*|\\d{4}-\\d\\d-\\d\\d-\\d{6}(-\\d+)?");

    private ClassFolder() {}

    /** With a slash at its end; empty if the inputs themselves are the students. */
    static String of(List<Found> found) {
        List<Found> files =
                found.stream().filter(file -> !file.fileName().isEmpty()).toList();
        // Beside a lone file, only their empty folders show the other students.
        String folder = Found.folderOf(StringUtils.getCommonPrefix(found.stream()
                .filter(one -> !one.fileName().isEmpty() || (files.size() == 1 && isApartFrom(files.get(0), one)))
                .map(Found::place)
                .toArray(String[]::new)));
        List<Found> loose =
                files.stream().filter(file -> file.folder().equals(folder)).toList();
        List<Found> deeper =
                files.stream().filter(file -> !file.folder().equals(folder)).toList();
        boolean wrapped = !loose.isEmpty()
                && loose.stream().noneMatch(Found::isResult)
                && deeper.stream().map(file -> entryOf(file, folder)).distinct().count() == 1
                && (loose.stream().allMatch(ClassFolder::isPacking) || hasALabTwice(deeper));
        return wrapped
                ? of(found.stream()
                        .filter(one -> one.place().startsWith(folder + entryOf(deeper.get(0), folder) + "/"))
                        .toList())
                : folder;
    }

    private static boolean isApartFrom(Found file, Found folder) {
        return !file.place().startsWith(folder.place()) && !folder.place().startsWith(file.folder());
    }

    static boolean isPacking(Found file) {
        return PACKING.matcher(file.fileName()).matches();
    }

    /** The name in the folder under which the file lies. */
    static String entryOf(Found file, String folder) {
        return file.place().substring(folder.length()).split("/", 2)[0];
    }

    private static boolean hasALabTwice(List<Found> files) {
        List<String> labs = files.stream().flatMap(ClassFolder::labsOf).toList();
        return Set.copyOf(labs).size() < labs.size();
    }

    private static Stream<String> labsOf(Found file) {
        return file.results().stream()
                .flatMap(results -> results.runs().stream())
                .flatMap(run -> Stream.ofNullable(run.study()))
                .map(StudyPart::study)
                .distinct();
    }

    /** If none of the folder's entries is a student, all is one student's. That is the outermost name that may be a person's. */
    static Optional<String> onlyStudent(String folder, List<Found> files) {
        Set<String> labs = files.stream().flatMap(ClassFolder::labsOf).collect(Collectors.toSet());
        Predicate<String> generic = name -> GENERIC.matcher(name).matches() || labs.contains(name);
        if (folder.isEmpty()
                || !files.stream()
                        .map(file -> withoutZip(entryOf(file, folder)))
                        .allMatch(generic)) {
            return Optional.empty();
        }
        List<String> names =
                Stream.of(folder.split("/")).map(ClassFolder::withoutZip).toList();
        boolean lone = files.stream().filter(Found::isResult).count() == 1;
        // The input's own name is usually the class's, and one with digits may be that of a course.
        return names.stream()
                .skip(1)
                .filter(generic.negate())
                .min(Comparator.comparing(name -> name.matches("\\p{Alpha}+[ _-]?\\d+")))
                .or(() -> Optional.of(names.get(0)).filter(name -> lone));
    }

    static String withoutZip(String name) {
        return name.replaceFirst("(?i)\\.zip$", "");
    }
}
