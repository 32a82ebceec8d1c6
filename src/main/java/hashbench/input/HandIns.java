package hashbench.input;

import hashbench.result.ResultFile;
import hashbench.result.Run;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sorts files by student. A student is a folder, a ZIP or a file, in the {@link ClassFolder}. */
final class HandIns {

    private static final String PAGE = "report.html";
    private static final int MAX_NAMED = 3;

    private HandIns() {}

    static List<HandIn> among(List<Found> all) {
        List<Found> found = withoutOurOwn(all);
        String level = ClassFolder.of(found);
        List<Found> within = found.stream()
                .filter(file -> file.place().startsWith(level) && !file.place().equals(level))
                .toList();
        // What lies beside a result is that student's, unless it is in the class's own folder.
        Set<Found> counted = Collections.newSetFromMap(new IdentityHashMap<>());
        counted.addAll(found);
        List<Found> beside = all.stream()
                .filter(file -> file.folder().equals(level)
                        && !file.fileName().isEmpty()
                        && !file.isResult()
                        && !counted.contains(file))
                .toList();
        List<Found> strays = beside.stream()
                .filter(file -> !FileKind.DERIVED.matcher(file.fileName()).matches())
                .toList();
        boolean bareInput =
                level.indexOf('/') == level.length() - 1 && !strays.isEmpty() && strays.size() == beside.size();
        Optional<String> only = bareInput ? Optional.empty() : ClassFolder.onlyStudent(level, within);
        Stream<Found> above = found.stream()
                .filter(file ->
                        !file.place().startsWith(level) && !file.fileName().isEmpty());

        Map<String, List<Found>> students = new TreeMap<>();
        within.forEach(file -> add(students, only.orElse(ClassFolder.entryOf(file, level)), file));
        Stream.concat(above, only.isPresent() ? Stream.empty() : strays.stream())
                .forEach(file -> add(students, file.fileName(), file));
        List<HandIn> handIns = new ArrayList<>();
        students.forEach((name, files) -> handIns.addAll(of(ClassFolder.withoutZip(name), files)));
        return handIns;
    }

    private static void add(Map<String, List<Found>> students, String name, Found file) {
        if (!name.equals(file.fileName()) || !ClassFolder.isPacking(file)) {
            students.computeIfAbsent(name, unseen -> new ArrayList<>()).add(file);
        }
    }

    /** Leaves out what lies beside a result, and the lecturer's earlier report on these same results. */
    private static List<Found> withoutOurOwn(List<Found> all) {
        Set<String> single = all.stream()
                .flatMap(file -> file.results().stream())
                .filter(results -> !results.isMerge())
                .flatMap(results -> results.runs().stream())
                .map(Run::id)
                .collect(Collectors.toSet());
        Set<String> folders = all.stream()
                .filter(file -> file.fileName().equals(ResultFile.NAME))
                .map(Found::folder)
                .collect(Collectors.toSet());
        return all.stream()
                .filter(file -> file.isResult()
                        || !folders.contains(
                                file.folder().replaceFirst("(?<=/)(charts|recordings|flame|asm|printed)/$", "")))
                .filter(file -> file.results()
                        .filter(results -> results.isMerge()
                                && results.runs().stream().map(Run::id).anyMatch(single::contains))
                        .isEmpty())
                .toList();
    }

    private static List<HandIn> of(String name, List<Found> files) {
        Set<String> withResult = files.stream()
                .filter(file -> file.results().isPresent())
                .map(Found::folder)
                .collect(Collectors.toSet());
        Set<String> withPage = files.stream()
                .filter(file -> file.fileName().equals(PAGE))
                .map(Found::folder)
                .collect(Collectors.toSet());
        List<HandIn> handIns = new ArrayList<>();
        for (Found file : files) {
            if (file.results().isPresent()) {
                List<Run> runs = file.results().get().runs();
                handIns.add(new HandIn(
                        name, file.place(), runs, runs.isEmpty() ? "This is a JMH file, and no result of a lab." : ""));
            } else if (file.fileName().equals(PAGE) && !withResult.contains(file.folder())) {
                handIns.add(new HandIn(
                        name,
                        file.place(),
                        List.of(),
                        "There is a report.html, but no result.json. Ask for that file."));
            } else if (file.isResult() && !withPage.contains(file.folder())) {
                handIns.add(new HandIn(name, file.place(), List.of(), file.problem()));
            }
        }
        if (handIns.isEmpty()) {
            List<String> others = files.stream()
                    .map(Found::fileName)
                    .filter(other -> !other.isEmpty())
                    .limit(MAX_NAMED)
                    .toList();
            handIns.add(new HandIn(
                    name,
                    files.get(0).place(),
                    List.of(),
                    "There is no result.json. "
                            + (others.isEmpty()
                                    ? "The folder is empty."
                                    : "There is: " + String.join(", ", others) + ".")));
        }
        return handIns;
    }
}
