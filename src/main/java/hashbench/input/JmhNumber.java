package hashbench.input;

import java.math.BigDecimal;
import java.util.Optional;

/**
 * A number as JMH wrote it, in the digits of any locale.
 *
 * @param rounding the most that it may be off by: half of its last digit
 */
record JmhNumber(double value, double rounding) {
    static final JmhNumber UNKNOWN = new JmhNumber(Double.NaN, 0);
    private static final int MAX_LENGTH = 100;

    /** Empty if it is no number. A comma is a decimal one: see {@link Notation}. */
    static Optional<JmhNumber> read(String text) {
        if (text.matches("(?i)|NaN")) {
            return Optional.of(UNKNOWN);
        }
        if (text.matches("(?i)[+-]?(Infinity|INF|∞)")) {
            return Optional.of(new JmhNumber(Double.POSITIVE_INFINITY, 0));
        }
        try {
            return Optional.of(text)
                    .filter(digits -> digits.length() <= MAX_LENGTH)
                    .map(digits -> new BigDecimal(digits.replaceFirst("[,\u066B]", ".")))
                    .map(exact -> new JmhNumber(exact.doubleValue(), exact.ulp().doubleValue() / 2));
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    /** A script that saves a file again may write 1 as 1.0. */
    static Optional<Long> count(String text) {
        return read(text)
                .map(JmhNumber::value)
                .filter(count -> count >= 0 && count < Long.MAX_VALUE && count == Math.rint(count))
                .map(Double::longValue);
    }

    /** As an error. One that was rounded to 0 is not 0. */
    Optional<Double> asError() {
        return Optional.of(value == 0 ? rounding : value).filter(Double::isFinite);
    }
}
