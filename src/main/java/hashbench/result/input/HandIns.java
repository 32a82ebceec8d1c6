package hashbench.result.input;

import hashbench.result.ResultFile;
import hashbench.result.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Sorts files by student. A student is a folder, a ZIP or a file, at the first level where there are several. */
final class HandIns {

    private static final String PAGE = "report.html";
    private static final int MAX_NAMED = 3;

    private HandIns() {}

    static List<HandIn> among(List<Found> all) {
        List<Found> found = withoutOurOwn(all);
        int shared = sharedFolder(found).length();
        Map<String, List<Found>> students = found.stream()
                .filter(file -> file.place().length() > shared)
                .collect(Collectors.groupingBy(
                        file -> file.place().substring(shared).split("/", 2)[0], TreeMap::new, Collectors.toList()));
        List<HandIn> handIns = new ArrayList<>();
        students.forEach((name, files) -> handIns.addAll(of(name.replaceFirst("(?i)\\.zip$", ""), files)));
        return handIns;
    }

    /** Leaves out what hashbench wrote beside a result, and the lecturer's earlier report on these same results. */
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
                .filter(file -> isResult(file)
                        || !folders.contains(file.folder().replaceFirst("(?<=/)(charts|recordings)/$", "")))
                .filter(file -> file.results()
                        .filter(results -> results.isMerge()
                                && results.runs().stream().map(Run::id).anyMatch(single::contains))
                        .isEmpty())
                .toList();
    }

    private static boolean isResult(Found file) {
        return file.results().isPresent() || !file.problem().isEmpty();
    }

    /** The folder that holds all students. If there is only one, that is the input itself, or none. */
    private static String sharedFolder(List<Found> found) {
        String[] places = found.stream()
                .map(Found::place)
                .filter(place -> !place.endsWith("/"))
                .toArray(String[]::new);
        if (places.length == 1) {
            return places[0].indexOf('/') == places[0].lastIndexOf('/')
                    ? ""
                    : places[0].substring(0, places[0].indexOf('/') + 1);
        }
        return Found.folderOf(StringUtils.getCommonPrefix(places));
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
            } else if (isResult(file) && !withPage.contains(file.folder())) {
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
