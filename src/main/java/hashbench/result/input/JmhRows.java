package hashbench.result.input;

import hashbench.result.Axis;
import hashbench.result.BadInputException;
import hashbench.result.InputFile;
import hashbench.result.JmhFile;
import hashbench.result.JmhRow;
import hashbench.result.Key;
import hashbench.result.Score;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects the rows of one JMH file. What JSON and CSV have in common is here. */
final class JmhRows {
    private static final int MAX_ROWS = 100_000;
    private static final int MAX_PARAMETERS = 100;
    private static final int MAX_NOTES = 5;

    private final InputFile file;
    private final List<JmhRow> rows = new ArrayList<>();
    private final Map<Key, Integer> counts = new HashMap<>();
    private final Set<String> parameters = new HashSet<>();
    private final List<String> notes = new ArrayList<>();

    JmhRows(InputFile file) {
        this.file = file;
    }

    /** An empty value is no value: JMH's CSV has one where a benchmark lacks another's parameter. */
    Key cell(String benchmark, String mode, String threads, Map<String, String> values) {
        Map<String, String> axes = new LinkedHashMap<>();
        axes.put(JmhRow.BENCHMARK, benchmark);
        axes.put(JmhRow.MODE, mode.toLowerCase(Locale.ROOT));
        axes.put(Axis.THREADS, threads);
        values.forEach((name, value) -> {
            if (!value.isEmpty()) {
                axes.put(JmhRow.axisOf(name), value);
                parameters.add(name);
            }
        });
        if (parameters.size() > MAX_PARAMETERS) {
            throw overLimit(MAX_PARAMETERS + " parameters");
        }
        return new Key(axes);
    }

    /** Before JMH 1.37 a middle dot, in any encoding, began these names, at times after the method's name. */
    static String secondaryName(String name) {
        return name.replaceFirst("^\\w*[·?\uFFFDÂ]+", "");
    }

    void checkCount(int rowsInFile) {
        if (rowsInFile > MAX_ROWS) {
            throw overLimit(MAX_ROWS + " rows");
        }
    }

    private BadInputException overLimit(String limit) {
        return new BadInputException(file.path() + " has more than the limit of " + limit + ". Split it.");
    }

    /** {@code place} says where in the file the row is. */
    void add(String place, Key cell, Score score, Map<String, Score> secondary) {
        if (score.value() == 0 || !Double.isFinite(score.value())) {
            notes.add(place + " (" + cell.get(JmhRow.BENCHMARK) + ") is left out: its score is " + score.value()
                    + (score.value() == 0 ? ". A smaller unit (-tu ns) or -rf json keeps the digits." : "."));
            return;
        }
        int count = counts.merge(cell, 1, Integer::sum);
        if (count > 1) {
            notes.add(place + " has the same benchmark and parameters as an earlier one, and is shown as repeat="
                    + count + ".");
        }
        Map<String, Score> known = new LinkedHashMap<>(secondary);
        known.values().removeIf(other -> !Double.isFinite(other.value()));
        try {
            rows.add(new JmhRow(count == 1 ? cell : cell.with("repeat", count), score, known));
        } catch (IllegalArgumentException e) {
            throw file.damaged(place + ": " + e.getMessage());
        }
    }

    JmhFile finish(List<String> jvms, @Nullable String runId) {
        if (rows.isEmpty()) {
            throw file.damaged(notes.isEmpty() ? "it has no rows" : notes.get(0));
        }
        List<String> told = new ArrayList<>(notes.stream().limit(MAX_NOTES).toList());
        if (notes.size() > MAX_NOTES) {
            told.add(notes.size() - MAX_NOTES + " more rows are left out or repeated.");
        }
        return new JmhFile(String.valueOf(file.path().getFileName()), jvms, runId, told, rows);
    }
}
