package hashbench.input;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * How one table writes its numbers. JMH never groups thousands, but a spreadsheet or a person may. Then only the other numbers can tell
 * whether {@code 2,789} is a fraction.
 *
 * @param decimalMarks those that the table shows: the point, the comma, both or neither
 * @param presumed the marks that are decimal ones if that does not settle it
 */
record Notation(Set<String> decimalMarks, String presumed) {
    private static final Pattern TWO_WAYS = Pattern.compile("[1-9]\\d{0,2}([.,])\\d{3}");
    private static final Pattern GROUPED =
            Pattern.compile("[1-9]\\d{0,2}([.,'\u2019\\h])\\d{3}(?:\\1\\d{3}){0,9}(?:(?!\\1)([.,])\\d+)?");
    private static final Pattern FRACTION = Pattern.compile("-?\\d*([.,])\\d+(?:[eE][+-]?\\d+)?");

    static Notation of(List<String> figures, String presumed) {
        return new Notation(
                figures.stream().flatMap(figure -> markShownBy(figure).stream()).collect(Collectors.toSet()), presumed);
    }

    private static Optional<String> markShownBy(String figure) {
        Matcher grouped = GROUPED.matcher(figure);
        Matcher fraction = FRACTION.matcher(figure);
        if (TWO_WAYS.matcher(figure).matches()) {
            return Optional.empty();
        }
        if (grouped.matches()) {
            return Optional.ofNullable(grouped.group(2))
                    .or(() -> Optional.ofNullable(Map.of(",", ".", ".", ",").get(grouped.group(1))));
        }
        return fraction.matches() ? Optional.of(fraction.group(1)) : Optional.empty();
    }

    /**
     * Returns the figure without marks between its thousands.
     *
     * @throws IllegalArgumentException if it can be read in two ways
     */
    String plain(String figure) {
        Matcher grouped = GROUPED.matcher(figure);
        if (!grouped.matches()) {
            return figure;
        }
        String mark = grouped.group(1);
        if (TWO_WAYS.matcher(figure).matches()) {
            if (decimalMarks.size() == 1 ? decimalMarks.contains(mark) : presumed.contains(mark)) {
                return figure;
            }
            if (decimalMarks.size() != 1) {
                throw new IllegalArgumentException("'" + figure + "' is ambiguous: it may be a fraction, or thousands");
            }
        }
        return figure.replace(mark, "");
    }
}
