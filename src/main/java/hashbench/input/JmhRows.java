package hashbench.input;

import hashbench.result.Axis;
import hashbench.result.Host;
import hashbench.result.JmhFile;
import hashbench.result.JmhRow;
import hashbench.result.Key;
import hashbench.result.Score;
import hashbench.support.BadInputException;
import hashbench.support.InputFile;
import hashbench.support.Privacy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Collects the rows of one JMH file. What its formats have in common is here. */
final class JmhRows {
    private static final int MAX_ROWS = 100_000;
    private static final int MAX_PARAMETERS = 100;
    private static final int MAX_NOTES = 5;

    private final InputFile file;
    private final List<JmhEntry> entries = new ArrayList<>();
    private final Map<Key, JmhEntry> latest = new HashMap<>();

    /** Secondary scores that came before their benchmark, as they may after a spreadsheet has sorted the file. */
    private final Map<Key, Map<String, Score>> early = new HashMap<>();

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

    static Key withBatch(Key cell, long batch) {
        return batch > 1 ? cell.with(JmhRow.BATCH_SIZE, batch) : cell;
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
        return new BadInputException(file.name() + " has more than the limit of " + limit + ". Split it.");
    }

    void add(JmhEntry entry) {
        entry.secondary().putAll(Objects.requireNonNullElse(early.remove(entry.cell()), Map.of()));
        entries.add(entry);
        latest.put(entry.cell(), entry);
    }

    /** For a format that gives it a line of its own. */
    void addSecondary(Key cell, String name, Score score) {
        JmhEntry owner = latest.get(cell);
        (owner != null ? owner.secondary() : early.computeIfAbsent(cell, unseen -> new LinkedHashMap<>()))
                .put(secondaryName(name), score);
    }

    void note(String note) {
        notes.add(note);
    }

    JmhFile finish(@Nullable String runId, @Nullable Host host) {
        early.keySet().stream().findFirst().ifPresent(cell -> {
            throw file.damaged(cell.get(JmhRow.BENCHMARK) + " has secondary scores, and no line of its own");
        });
        List<JmhRow> rows = new ArrayList<>();
        List<JmhRow> bounds = new ArrayList<>();
        List<Key> cells = toldApart();
        Map<Key, Integer> counts = new HashMap<>();
        for (int i = 0; i < entries.size(); i++) {
            JmhEntry entry = entries.get(i);
            double value = entry.score().value();
            if (value == 0 || !Double.isFinite(value)) {
                notes.add(entry.place() + " (" + entry.cell().get(JmhRow.BENCHMARK) + ") is left out: "
                        + whyUnfit(value));
            }
            if (Double.isFinite(value)) {
                Key cell = numbered(cells.get(i), counts.merge(cells.get(i), 1, Integer::sum), entry.place());
                (value == 0 ? bounds : rows).add(row(cell, entry));
            }
        }
        if (rows.isEmpty() && bounds.isEmpty()) {
            throw file.damaged(entries.isEmpty() ? "it has no rows" : notes.get(notes.size() - 1));
        }
        List<String> told = new ArrayList<>(notes.stream().limit(MAX_NOTES).toList());
        if (notes.size() > MAX_NOTES) {
            told.add(notes.size() - MAX_NOTES + " more rows are left out or repeated.");
        }
        List<String> jvms = entries.stream()
                .map(entry -> entry.jvm().name())
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
        return new JmhFile(FilenameUtils.getName(file.name()), jvms, runId, host, told, rows, bounds);
    }

    private static String whyUnfit(double score) {
        if (score == 0) {
            return "its score was rounded to about 0. Use -rf json, or another unit: -tu ns for a time, and -tu s for a throughput.";
        }
        return Double.isNaN(score)
                ? "its score is NaN, which means unknown."
                : "its score is infinite, since the time was too short to measure. Give the benchmark more work.";
    }

    /** Each entry's cell. Where cells collide, whatever tells their JVMs apart becomes an axis of all. */
    private List<Key> toldApart() {
        Set<String> common = new HashSet<>(
                entries.isEmpty() ? List.of() : entries.get(0).jvm().flags());
        entries.forEach(entry -> common.retainAll(new HashSet<>(entry.jvm().flags())));
        List<Key> cells = PrivateKeys.of(entries.stream().map(JmhEntry::cell).toList());
        Map<String, String> flags =
                Privacy.apart(entries.stream().flatMap(entry -> entry.jvm().flags().stream()), Privacy::flag);
        flags.keySet().removeAll(common);
        for (String axis : JmhJvm.UNKNOWN.axes(flags).keySet()) {
            List<Key> coarse = cells;
            int distinct = new HashSet<>(coarse).size();
            if (distinct < coarse.size()) {
                List<Key> finer = IntStream.range(0, coarse.size())
                        .mapToObj(i -> coarse.get(i)
                                .with(axis, entries.get(i).jvm().axes(flags).getOrDefault(axis, "")))
                        .toList();
                cells = new HashSet<>(finer).size() > distinct ? finer : coarse;
            }
        }
        return cells;
    }

    private Key numbered(Key cell, int count, String place) {
        if (count == 1) {
            return cell;
        }
        notes.add(place + " has the same benchmark and parameters as an earlier one, and is shown as repeat=" + count
                + ".");
        return cell.with(JmhRow.REPEAT, count);
    }

    private JmhRow row(Key cell, JmhEntry entry) {
        Score score = entry.score();
        Map<String, Score> known = new LinkedHashMap<>(entry.secondary());
        known.values().removeIf(other -> !Double.isFinite(other.value()));
        try {
            return new JmhRow(
                    cell,
                    score.value() == 0
                            ? new Score(entry.rounding(), 0.0, score.samples(), score.unit(), List.of())
                            : score,
                    known,
                    entry.disturbed());
        } catch (IllegalArgumentException e) {
            throw file.damaged(entry.place() + ": " + e.getMessage());
        }
    }
}
