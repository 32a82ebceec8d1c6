package hashbench.input;

import hashbench.result.Score;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One row of JMH's text table. Pasting often loses the alignment, so it is read word by word wherever that is enough.
 *
 * @param score 0 where JMH gave only its order of magnitude
 * @param magnitude that order, as a power of ten; NaN if it is not known
 */
record TextRow(
        String name,
        Map<String, String> parameters,
        String mode,
        Optional<Long> threads,
        long samples,
        JmhNumber score,
        double magnitude,
        JmhNumber error,
        String unit) {
    private static final Pattern WORD = Pattern.compile("\\S+");
    private static final Pattern FIGURE = Pattern.compile("\\d[\\d.,'\u2019]*");

    /** A mode, and the start of a figure. */
    private static final Pattern MODE = Pattern.compile(
            "[\\s|](thrpt|avgt|sample|ss)[\\s|]++(?=\\p{Nd}++([.,\u066B]\\p{Nd}|[\\s|]*+($|[\\p{Nd}~?]|\\P{ASCII}|NaN|Inf|\\S+/))"
                    + "|(?:[~?]|\\P{ASCII}\\S{0,2})\\s?(0|10)|NaN|Infinity|∞)");

    /** As in {@code ≈ 10⁻⁴}. A console that lacks these signs prints others. */
    private static final Pattern ABOUT = Pattern.compile(
            "(?:[~?]|[^\\p{ASCII}\\p{Nd}±]\\S{0,2})\\s?(0|10(?:\\?|\\P{ASCII})\\S*)(?=\\s+[^\\s\\p{Nd}]\\S*\\s*$)");

    private static final Pattern PLUS_MINUS =
            Pattern.compile("\\+/?-|[?[\\P{ASCII}&&[^\\p{Nd}\u066B∞]]]+(?=\\s*(\\p{Nd}|NaN))");

    /** JMH gives an order of magnitude for what would round to 0.000. */
    private static final double SMALLEST_PRINTED = 0.0005;

    static List<MatchResult> words(String text) {
        return WORD.matcher(text).results().toList();
    }

    static boolean isOne(String line) {
        return MODE.matcher(line).find();
    }

    /**
     * Returns the row of a line that {@link #isOne}.
     *
     * @throws IllegalArgumentException with the flaw, in words for the user
     */
    static TextRow read(String line, TextHeading heading, Notation notation) {
        MatchResult mode = modeIn(line);
        String left = line.substring(0, mode.start());
        // A table in Markdown has bars between all its columns.
        String right = line.substring(mode.end()).replace('|', ' ');
        if (line.indexOf('|', mode.start()) >= 0) {
            left = left.replace('|', ' ');
        }
        List<MatchResult> words = words(left);
        if (words.size() <= heading.margin()) {
            throw new IllegalArgumentException("this row has no benchmark");
        }
        MatchResult name = words.get(heading.margin());

        Matcher about = ABOUT.matcher(right);
        boolean vague = about.find();
        double magnitude = vague ? magnitudeOf(about.group(1)) : Double.NaN;
        List<String> figures = new ArrayList<>(
                words(
                                vague
                                        ? about.replaceFirst("0")
                                        : PLUS_MINUS.matcher(right).replaceFirst(" "))
                        .stream()
                        .map(MatchResult::group)
                        .toList());
        String unit = figures.remove(figures.size() - 1);
        if (figures.isEmpty() || JmhNumber.read(unit).isPresent()) {
            throw new IllegalArgumentException("this row is cut off before its unit");
        }
        Map<String, String> columns = columns(
                figures, heading.figures(), !vague && PLUS_MINUS.matcher(right).find());
        columns.replaceAll((column, figure) -> notation.plain(figure));
        return new TextRow(
                name.group(),
                parameters(left.substring(name.start()), heading.parameters()),
                mode.group(1),
                Optional.ofNullable(columns.get(TextHeading.THREADS)).map(TextRow::count),
                count(columns.getOrDefault(TextHeading.COUNT, "1")),
                vague
                        ? new JmhNumber(0, magnitude > 0 ? magnitude * Math.sqrt(10) : SMALLEST_PRINTED)
                        : number(columns.getOrDefault(TextHeading.SCORE, "")),
                magnitude,
                number(columns.getOrDefault(TextHeading.ERROR, "")),
                unit);
    }

    private static MatchResult modeIn(String line) {
        return MODE.matcher(line).results().reduce((earlier, later) -> later).orElseThrow();
    }

    /** That of the lines of one table. In one that JMH printed, each row ends with three decimals. */
    static Notation notationOf(Collection<String> lines) {
        List<List<String>> figures = lines.stream()
                .map(line -> line.substring(modeIn(line).end()))
                .filter(right -> !ABOUT.matcher(right).find() && !right.matches(".*(NaN|Inf|∞).*"))
                .map(right ->
                        FIGURE.matcher(right).results().map(MatchResult::group).toList())
                .toList();
        boolean asPrinted = figures.stream()
                .allMatch(row -> row.isEmpty() || row.get(row.size() - 1).matches("\\d+[.,]\\d{3}"));
        Notation shown = Notation.of(figures.stream().flatMap(List::stream).toList(), "");
        // Then another mark than the table's own is as likely from another locale as between thousands.
        return asPrinted
                ? new Notation(Set.of(), shown.decimalMarks().isEmpty() ? ".," : String.join("", shown.decimalMarks()))
                : shown;
    }

    private static double magnitudeOf(String text) {
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKC);
        if (plain.matches("10\u2212\\d{1,2}")) {
            return Math.pow(10, -Integer.parseInt(plain.substring("10-".length())));
        }
        return plain.equals("0") ? 0 : Double.NaN;
    }

    /** JMH leaves an unknown error blank, and a count of 1 too. */
    private static Map<String, String> columns(List<String> figures, List<String> all, boolean hasError) {
        List<String> names = new ArrayList<>(all);
        for (String blank : hasError ? List.of(TextHeading.COUNT) : List.of(TextHeading.ERROR, TextHeading.COUNT)) {
            if (names.size() > figures.size()) {
                names.remove(blank);
            }
        }
        if (names.size() != figures.size() || !names.contains(TextHeading.SCORE)) {
            throw new IllegalArgumentException("this row has " + figures.size()
                    + " words between its mode and its unit, which does not fit the heading");
        }
        Map<String, String> columns = new HashMap<>();
        for (int i = 0; i < names.size(); i++) {
            columns.put(names.get(i), figures.get(i));
        }
        return columns;
    }

    /** {@code text} runs from the name to the mode. Only the alignment can tell where a value with spaces ends. */
    private static Map<String, String> parameters(String text, List<TextHeading.Parameter> names) {
        List<MatchResult> words = words(text);
        boolean aligned = !names.isEmpty()
                && names.stream().allMatch(name -> endsAValue(text, name.end()))
                && text.stripTrailing().length() <= names.get(names.size() - 1).end()
                && words.get(0).end() <= names.get(0).end();
        if (!aligned && words.size() != 1 + names.size()) {
            throw new IllegalArgumentException("this row has " + (words.size() - 1)
                    + " words before its mode, and the heading names " + names.size() + " parameters");
        }
        Map<String, String> parameters = new LinkedHashMap<>();
        for (int i = 0; i < names.size(); i++) {
            String value = words.size() == 1 + names.size()
                    ? words.get(1 + i).group()
                    : text.substring(
                                    i == 0
                                            ? words.get(0).end()
                                            : names.get(i - 1).end(),
                                    names.get(i).end())
                            .strip();
            if (!value.equals("N/A")) {
                parameters.put(names.get(i).name(), value);
            }
        }
        return parameters;
    }

    private static boolean endsAValue(String text, int end) {
        return end == text.length() || (end < text.length() && text.charAt(end) == ' ');
    }

    private static JmhNumber number(String text) {
        return JmhNumber.read(text)
                .orElseThrow(() -> new IllegalArgumentException("'" + text + "' is not a number as JMH writes it"));
    }

    private static long count(String text) {
        return JmhNumber.count(text).orElseThrow(() -> new IllegalArgumentException("'" + text + "' is not a count"));
    }

    Score asScore(List<Double> forkMeans) {
        return new Score(score.value(), error.asError().orElse(null), samples, unit, forkMeans);
    }

    /** Here an order of magnitude will do, as for garbage that is about none. */
    Score asSecondary() {
        return score.value() == 0 && !Double.isNaN(magnitude)
                ? new Score(magnitude, null, samples, unit, List.of())
                : asScore(List.of());
    }
}
