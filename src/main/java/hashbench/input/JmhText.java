package hashbench.input;

import hashbench.result.JmhFile;
import hashbench.result.Key;
import hashbench.result.Score;
import hashbench.support.BadInputException;
import hashbench.support.InputFile;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the tables that JMH prints, alone or at the end of its log, with whatever a pull request has around them. */
final class JmhText {
    /** No line of a table is longer, and some of a benchmark's own output would take long to search. */
    private static final int MAX_LINE_LENGTH = 10_000;

    private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;]*m");
    private static final Pattern LOG = Pattern.compile("# (JMH |Warmup: |Benchmark: )");

    private final InputFile file;
    private final JmhRows rows;
    private final JmhLog log = new JmhLog();
    private final Map<String, String> table = new LinkedHashMap<>();
    private TextHeading heading = TextHeading.NONE;
    private int count;

    /** What a benchmark prints while it runs may look like a row. */
    private boolean running;

    private boolean threadsGuessed;

    private JmhText(InputFile file) {
        this.file = file;
        this.rows = new JmhRows(file);
    }

    static boolean hasHeading(InputFile file) {
        return lines(file).anyMatch(line -> TextHeading.in(line).isPresent());
    }

    /** Whether it has a part of what JMH prints. */
    static boolean isOne(InputFile file) {
        return lines(file).anyMatch(line -> LOG.matcher(line).find() || TextRow.isOne(line));
    }

    private static Stream<String> lines(InputFile file) {
        return file.text()
                .lines()
                .map(line -> line.length() > MAX_LINE_LENGTH
                        ? ""
                        : COLOUR.matcher(line).replaceAll("").replace('\u00A0', ' '));
    }

    static JmhFile read(InputFile file) {
        return new JmhText(file).read();
    }

    private JmhFile read() {
        Iterator<String> lines = lines(file).iterator();
        for (int number = 1; lines.hasNext(); number++) {
            String line = lines.next();
            String place = "line " + number;
            Optional<TextHeading> next = TextHeading.in(line);
            if (next.isPresent()) {
                endTable();
                heading = next.get();
                running = false;
            } else if (!running && TextRow.isOne(line)) {
                rows.checkCount(++count);
                table.put(place, line);
            } else {
                if (LOG.matcher(line).find()) {
                    endTable();
                    running = true;
                }
                log.read(line);
            }
        }
        endTable();
        if (count == 0) {
            throw new BadInputException(file.name() + " ends before the rows of JMH's table of results."
                    + " Give the log of a run that finished, or run JMH with -rf json.");
        }
        rows.note("the figures are from JMH's text table, which rounds them. -rf json keeps all digits."
                + (threadsGuessed ? " The table does not say how many threads ran, so it counts as 1." : ""));
        log.failures().forEach(name -> rows.note(name + " failed in this log, so it may have no row."));
        return rows.finish(null, null);
    }

    /** A row is read only now, since the others tell how the table writes numbers. */
    private void endTable() {
        Notation notation = TextRow.notationOf(table.values());
        table.forEach((place, line) -> {
            try {
                add(place, TextRow.read(line, heading, notation));
            } catch (IllegalArgumentException e) {
                throw new BadInputException(file.name() + ", " + place + ": " + e.getMessage()
                        + ". Copy the whole table as JMH printed it, or run JMH with -rf json.");
            }
        });
        table.clear();
    }

    private void add(String place, TextRow row) {
        String[] name = row.name().split(":", 2);
        Optional<JmhLog.Trial> trial = log.trialOf(name[0], row.mode(), row.parameters());
        Optional<Long> threads = row.threads().or(() -> trial.flatMap(JmhLog.Trial::threads));
        threadsGuessed |= threads.isEmpty();
        Key cell = JmhRows.withBatch(
                rows.cell(name[0], row.mode(), Long.toString(threads.orElse(1L)), row.parameters()),
                trial.map(JmhLog.Trial::batch).orElse(1L));
        if (name.length > 1) {
            rows.addSecondary(cell, name[1], row.asSecondary());
            return;
        }
        Score score = row.asScore(trial.map(found -> found.forkMeans(row)).orElse(List.of()));
        rows.add(new JmhEntry(
                place,
                cell,
                trial.map(JmhLog.Trial::jvm).orElse(JmhJvm.UNKNOWN),
                score,
                row.score().rounding(),
                new LinkedHashMap<>(),
                false));
    }
}
