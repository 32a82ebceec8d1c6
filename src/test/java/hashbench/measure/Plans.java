package hashbench.measure;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Plans from a line of options, without the command line. */
final class Plans {
    private Plans() {}

    /** Options have their long names. */
    static Request request(String line) {
        Map<String, List<String>> options = new LinkedHashMap<>();
        for (String option : line.split(" (?=--)", -1)) {
            List<String> words = List.of(option.split(" ", 2));
            options.computeIfAbsent(words.get(0), name -> new ArrayList<>()).addAll(words.subList(1, words.size()));
        }
        return new Request(options);
    }

    static Plan plan(String line) {
        return Planner.plan(request(line));
    }

    static Cell cell(String line) {
        return plan(line).cells().get(0);
    }
}
