package hashbench.plan;

import hashbench.result.Fork;
import hashbench.turns.Group;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Plans from a line of options, without the command line. */
public final class Plans {
    private Plans() {}

    /** Options have their long names. */
    public static Request request(String line) {
        Map<String, List<String>> options = new LinkedHashMap<>();
        for (String option : line.split(" (?=--)", -1)) {
            List<String> words = List.of(option.split(" ", 2));
            options.computeIfAbsent(words.get(0), name -> new ArrayList<>()).addAll(words.subList(1, words.size()));
        }
        return new Request(options);
    }

    public static Plan plan(String line) {
        return Planner.plan(request(line));
    }

    public static Cell cell(String line) {
        return plan(line).cellsOf(Cell.class).get(0);
    }

    /** The groups that are left when these forks are done. */
    public static List<Group> groups(String line, List<Fork> done) {
        return plan(line).groups(done);
    }
}
