package hashbench.support;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A number as people type it, with a decimal point or comma, and the unit that follows it.
 *
 * @param digits the number as it was typed
 * @param unit empty if there is none
 */
public record Amount(String digits, String unit) {
    private static final Pattern TYPED =
            Pattern.compile("(\\d{1,18}(?:[.,]\\d{1,15})?(?:[eE][-+]?\\d{1,2})?)\\s*(\\p{Alpha}*|%)");

    /** Empty unless the text is a number with one of the units, which are a regular expression. */
    public static Optional<Amount> read(String text, String units) {
        return Optional.of(TYPED.matcher(text.strip().replace("_", "")))
                .filter(parts -> parts.matches() && parts.group(2).matches("(?i)" + units))
                .map(parts -> new Amount(parts.group(1), parts.group(2)));
    }

    public BigDecimal number() {
        return new BigDecimal(digits.replace(',', '.'));
    }

    /** Refuses a number such as {@code 1,500}, which could be a fraction or thousands. {@code what} begins the message. */
    public BigDecimal unambiguous(String what) {
        if (digits.matches("[1-9]\\d*,\\d{3}|[1-9]\\d{0,2}\\.\\d00")) {
            throw new BadInputException(what + " is ambiguous: a fraction, or thousands? Write "
                    + number().stripTrailingZeros().toPlainString() + unit + " or " + digits.replaceAll("[.,]", "")
                    + unit + ".");
        }
        return number();
    }
}
