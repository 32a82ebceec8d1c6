package hashbench.input;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import hashbench.result.JmhFile;
import hashbench.result.Key;
import hashbench.result.Score;
import hashbench.support.BadInputException;
import hashbench.support.InputFile;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads what {@code -rf csv} and {@code -rf scsv} write, in any locale. */
final class JmhCsv {
    /** A line with the column Benchmark, and the separator before or after that. */
    private static final Pattern HEADING = Pattern.compile(
            "(?im)^(?: *(?:\" *)?Benchmark(?: *\")? *([,;\\t])|.*?([,;\\t]) *(?:\" *)?Benchmark(?: *\")? *(?:\\2|$))");

    private static final Pattern CONFIDENCE = Pattern.compile("(?<=\\()\\p{Nd}\\p{Nd}[.,\u066B]\\p{Nd}(?=%\\))");
    private static final String PARAMETER = "Param:";

    private final InputFile file;
    private final char separator;
    private final JmhRows rows;

    private List<String> heading = List.of();
    private String place = "the heading";
    private Notation notation = new Notation(Set.of(), "");

    private JmhCsv(InputFile file, char separator) {
        this.file = file;
        this.separator = separator;
        this.rows = new JmhRows(file);
    }

    static boolean isOne(InputFile file) {
        return HEADING.matcher(file.text()).find();
    }

    static JmhFile read(InputFile file) {
        Matcher heading = HEADING.matcher(file.text());
        if (!heading.find()) {
            throw new BadInputException(
                    file.name() + " is not a result: it is neither JSON nor a table with a column Benchmark."
                            + " Give a result.json, or what JMH prints, or writes with -rf json, csv or scsv. Unpack it first if it is an archive.");
        }
        return new JmhCsv(
                        file,
                        Objects.requireNonNullElse(heading.group(1), heading.group(2))
                                .charAt(0))
                .readFrom(heading.start());
    }

    private JmhFile readFrom(int start) {
        Map<String, List<String>> lines = new LinkedHashMap<>();
        String presumed;
        long lineNumber = file.text().substring(0, start).lines().count();
        try (MappingIterator<List<String>> records = new CsvMapper()
                .readerForListOf(String.class)
                .with(CsvParser.Feature.WRAP_AS_ARRAY)
                .with(CsvParser.Feature.TRIM_SPACES)
                .with(CsvSchema.emptySchema().withColumnSeparator(separator))
                .readValues(file.text().substring(start))) {
            List<String> first = records.nextValue();
            heading = first.stream()
                    .map(String::strip)
                    .map(JmhCsv::withPlainConfidence)
                    .toList();
            // JMH writes the 99.9 of its heading with its own decimal mark.
            presumed = first.stream().anyMatch(column -> column.matches(".*\\d,\\d%.*")) ? "," : ".";
            lineNumber++;
            for (int count = 1; records.hasNextValue(); count++) {
                place = "line " + (lineNumber + count);
                rows.checkCount(count);
                List<String> fields = records.nextValue();
                // Files that were joined repeat their heading.
                if (!fields.stream().allMatch(String::isBlank) && !fields.equals(first)) {
                    if (fields.size() != heading.size()) {
                        throw file.damaged(
                                place + " has " + fields.size() + " fields, and the heading has " + heading.size());
                    }
                    lines.put(place, fields);
                }
            }
        } catch (IOException e) {
            throw file.damaged(place + " is cut off, or has a stray quote");
        }
        notation = Notation.of(
                lines.values().stream()
                        .flatMap(fields -> Stream.of(score(fields), error(fields)))
                        .toList(),
                presumed);
        lines.forEach((line, fields) -> {
            place = line;
            add(fields);
        });
        return rows.finish(null, null);
    }

    /** JMH writes the 99.9 of its error's heading as its locale does. */
    private static String withPlainConfidence(String column) {
        return CONFIDENCE
                .matcher(column)
                .replaceFirst(found -> JmhNumber.read(found.group())
                        .map(number -> Double.toString(number.value()))
                        .orElse(""));
    }

    private void add(List<String> fields) {
        Map<String, String> parameters = new LinkedHashMap<>();
        List<String> names =
                heading.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
        for (int i = 0; i < heading.size(); i++) {
            if (heading.get(i).regionMatches(true, 0, PARAMETER, 0, PARAMETER.length())) {
                parameters.put(heading.get(i).substring(PARAMETER.length()).strip(), fields.get(i));
            } else if (isForeign(i, names)) {
                parameters.put(heading.get(i), fields.get(i));
            }
        }
        // A secondary score is named "benchmark:name".
        String[] name = field(fields, "Benchmark").split(":", 2);
        Key cell = rows.cell(
                name[0], field(fields, "Mode").strip(), Long.toString(count(field(fields, "Threads"))), parameters);
        String typed = score(fields);
        if (typed.isEmpty()) {
            throw file.damaged(place + " has no score");
        }
        JmhNumber value = number(typed);
        Score score = new Score(
                value.value(),
                number(error(fields)).asError().orElse(null),
                count(field(fields, "Samples")),
                field(fields, "Unit"),
                List.of());
        if (name.length == 1) {
            rows.add(new JmhEntry(place, cell, JmhJvm.UNKNOWN, score, value.rounding(), new LinkedHashMap<>(), false));
        } else {
            rows.addSecondary(cell, name[1], score);
        }
    }

    /** Another tool's column between the name and the mode says what was measured. One elsewhere may be anyone's remark. */
    private static boolean isForeign(int column, List<String> names) {
        return column > names.indexOf("benchmark")
                && column < names.indexOf("mode")
                && !names.get(column).matches("|threads|samples|unit|(score|mean).*");
    }

    private String score(List<String> fields) {
        return field(fields, "Score", "Mean");
    }

    private String error(List<String> fields) {
        return field(fields, "Score Error (99.9%)", "Mean Error (99.9%)");
    }

    /** The field under the first of these headings that the file has. */
    private String field(List<String> fields, String... names) {
        for (String name : names) {
            for (int i = 0; i < heading.size(); i++) {
                if (heading.get(i).equalsIgnoreCase(name)) {
                    return fields.get(i);
                }
            }
        }
        throw file.damaged("the heading lacks the column " + names[0]);
    }

    private long count(String text) {
        return JmhNumber.count(unambiguous(text))
                .orElseThrow(() -> file.damaged(place + ": '" + text + "' is not a count"));
    }

    private JmhNumber number(String text) {
        return JmhNumber.read(unambiguous(text))
                .orElseThrow(() -> file.damaged(place + ": '" + text + "' is not a number as JMH writes it"));
    }

    private String unambiguous(String text) {
        try {
            return notation.plain(text);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(
                    file.name() + ", " + place + ": " + e.getMessage() + ". Use the file as JMH wrote it.");
        }
    }
}
