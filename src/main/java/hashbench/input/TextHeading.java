package hashbench.input;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The first line of JMH's text table.
 *
 * @param margin how many words stand before each line, such as a build tool's {@code [info]} or a CI's time
 * @param figures the columns between the mode and the unit, by today's names
 */
record TextHeading(int margin, List<Parameter> parameters, List<String> figures) {
    static final String THREADS = "Thr";
    static final String COUNT = "Cnt";
    static final String SCORE = "Score";
    static final String ERROR = "Error";

    /** For rows that were copied without it. */
    static final TextHeading NONE = new TextHeading(0, List.of(), List.of(COUNT, SCORE, ERROR));

    private static final Pattern HEADING = Pattern.compile(
            "(?<!\\S)Benchmark(?:\\s++(?!Mode\\s)\\S++){0,200}+\\s++Mode\\s++((?:Cnt|Thr|Count|Samples|Score)\\s[A-Za-z\\s]*?)Units?\\b");

    /** JMH puts brackets around its name. Tools that print the same table, such as kotlinx-benchmark, add columns without. */
    private static final Pattern PARAMETER = Pattern.compile("\\s(?:\\((\\S+)\\)|(\\S+))");

    /** Its values end where its name does, {@code end} characters after the start of the first column. */
    record Parameter(String name, int end) {}

    static Optional<TextHeading> in(String line) {
        Matcher found = HEADING.matcher(line.replace('|', ' '));
        if (!found.find()) {
            return Optional.empty();
        }
        String figures = found.group(1)
                .replaceFirst("(Score|Mean)\\s+error", ERROR)
                .replace("Mean", SCORE)
                .replaceFirst("Samples|Count", COUNT);
        return Optional.of(new TextHeading(
                TextRow.words(line.substring(0, found.start()).replace('|', ' '))
                        .size(),
                PARAMETER
                        .matcher(found.group())
                        .results()
                        .takeWhile(name -> !"Mode".equals(name.group(2)))
                        .map(name ->
                                new Parameter(Objects.requireNonNullElse(name.group(1), name.group(2)), name.end()))
                        .toList(),
                TextRow.words(figures).stream().map(MatchResult::group).toList()));
    }
}
