package hashbench.result.input;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import hashbench.result.BadInputException;
import hashbench.result.InputFile;
import hashbench.result.JmhFile;
import hashbench.result.Key;
import hashbench.result.Score;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what {@code -rf csv} and {@code -rf scsv} write, in any locale. */
final class JmhCsv {
    /** A line with the column Benchmark, and the separator before or after that. */
    private static final Pattern HEADING =
            Pattern.compile("(?im)^(?: *\"?Benchmark\"? *([,;\\t])|.*?([,;\\t]) *\"?Benchmark\"? *(?:\\2|$))");

    private static final String PARAMETER = "Param:";

    private record Line(String place, Key cell, Score score, Map<String, Score> secondary) {}

    private final InputFile file;
    private final char separator;
    private final JmhRows rows;
    private final List<Line> lines = new ArrayList<>();
    private final Map<Key, Line> latest = new HashMap<>();
    /** Secondary scores that came before their benchmark, as they may after a spreadsheet has sorted the file. */
    private final Map<Key, Map<String, Score>> early = new HashMap<>();

    private List<String> heading = List.of();
    private String place = "the heading";

    private JmhCsv(InputFile file, char separator) {
        this.file = file;
        this.separator = separator;
        this.rows = new JmhRows(file);
    }

    static JmhFile read(InputFile file) {
        Matcher heading = HEADING.matcher(file.text());
        if (!heading.find()) {
            throw new BadInputException(
                    file.path() + " is not a result: it is neither JSON nor CSV with a column Benchmark."
                            + " Give a result.json, or what JMH writes with -rf json, csv or scsv. Unpack it first if it is an archive.");
        }
        return new JmhCsv(
                        file,
                        Objects.requireNonNullElse(heading.group(1), heading.group(2))
                                .charAt(0))
                .readFrom(heading.start());
    }

    private JmhFile readFrom(int start) {
        long lineNumber = file.text().substring(0, start).lines().count();
        try (MappingIterator<List<String>> records = new CsvMapper()
                .readerForListOf(String.class)
                .with(CsvParser.Feature.WRAP_AS_ARRAY)
                .with(CsvParser.Feature.TRIM_SPACES)
                .with(CsvSchema.emptySchema().withColumnSeparator(separator))
                .readValues(file.text().substring(start))) {
            heading = records.nextValue();
            lineNumber++;
            for (int count = 1; records.hasNextValue(); count++) {
                place = "line " + (lineNumber + count);
                rows.checkCount(count);
                List<String> fields = records.nextValue();
                // Files that were joined repeat their heading.
                if (!fields.stream().allMatch(String::isBlank) && !fields.equals(heading)) {
                    add(fields);
                }
            }
        } catch (IOException e) {
            throw file.damaged(place + " is cut off, or has a stray quote");
        }
        early.keySet().stream().findFirst().ifPresent(cell -> {
            throw file.damaged(cell + " has secondary scores, and no line of its own");
        });
        lines.forEach(line -> rows.add(line.place(), line.cell(), line.score(), line.secondary()));
        return rows.finish(List.of(), null);
    }

    private void add(List<String> fields) {
        if (fields.size() != heading.size()) {
            throw file.damaged(place + " has " + fields.size() + " fields, and the heading has " + heading.size());
        }
        Map<String, String> parameters = new LinkedHashMap<>();
        for (int i = 0; i < heading.size(); i++) {
            if (heading.get(i).regionMatches(true, 0, PARAMETER, 0, PARAMETER.length())) {
                parameters.put(heading.get(i).substring(PARAMETER.length()).strip(), fields.get(i));
            }
        }
        // A secondary score is named "benchmark:name".
        String[] name = field(fields, "Benchmark").split(":", 2);
        Key cell =
                rows.cell(name[0], field(fields, "Mode"), Long.toString(count(field(fields, "Threads"))), parameters);
        Score score = score(fields);
        if (name.length == 1) {
            Line line =
                    new Line(place, cell, score, Objects.requireNonNullElseGet(early.remove(cell), LinkedHashMap::new));
            lines.add(line);
            latest.put(cell, line);
            return;
        }
        Line owner = latest.get(cell);
        Map<String, Score> secondary =
                owner != null ? owner.secondary() : early.computeIfAbsent(cell, unseen -> new LinkedHashMap<>());
        secondary.put(JmhRows.secondaryName(name[1]), score);
    }

    private Score score(List<String> fields) {
        String value = field(fields, "Score", "Mean");
        if (value.isEmpty()) {
            throw file.damaged(place + " has no score");
        }
        // An error that was rounded to 0.000000 is not zero: it is anything up to half of the last digit.
        Optional<Double> error = number(field(fields, "Score Error (99.9%)", "Mean Error (99.9%)"))
                .map(half -> half.signum() == 0 ? half.ulp().doubleValue() / 2 : half.doubleValue())
                .filter(Double::isFinite);
        return new Score(
                number(value).map(BigDecimal::doubleValue).orElse(Double.NaN),
                error.orElse(null),
                count(field(fields, "Samples")),
                field(fields, "Unit"),
                List.of());
    }

    /** The field under the first of these headings that the file has. */
    private String field(List<String> fields, String... names) {
        for (String name : names) {
            for (int i = 0; i < heading.size(); i++) {
                if (heading.get(i).replace(',', '.').equalsIgnoreCase(name)) {
                    return fields.get(i);
                }
            }
        }
        throw file.damaged("the heading lacks the column " + names[0]);
    }

    private long count(String text) {
        return number(text)
                .map(BigDecimal::doubleValue)
                .filter(count -> count >= 0 && count == Math.rint(count))
                .orElseThrow(() -> file.damaged(place + ": '" + text + "' is not a count"))
                .longValue();
    }

    /** Empty if the file says that it does not know. JMH writes its locale's digits, and never groups thousands. */
    private Optional<BigDecimal> number(String text) {
        if (text.matches("(?i)|NaN|[+-]?(Infinity|INF|∞)")) {
            return Optional.empty();
        }
        if (separator != ';' && text.matches("[1-9]\\d{0,2},\\d{3}")) {
            throw new BadInputException(file.path() + ", " + place + ": '" + text
                    + "' is ambiguous: a fraction, or thousands? Use the file as JMH wrote it.");
        }
        try {
            if (text.length() <= 100) {
                return Optional.of(new BigDecimal(text.replaceFirst("[,\u066B]", ".")));
            }
        } catch (NumberFormatException e) {
            // Refused below.
        }
        throw file.damaged(place + ": '" + text + "' is not a number as JMH writes it");
    }
}
