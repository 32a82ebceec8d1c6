package hashbench.result;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and writes byte counts. 1 MB is 10^6 bytes and 1 MiB is 2^20. */
public final class Sizes {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,18}(?:[.,]\\d{1,9})?)\\s*(\\p{Alpha}*)");

    private record Unit(String symbol, long bytes) {}

    private static final List<Unit> UNITS = List.of(
            new Unit("GiB", 1L << 30),
            new Unit("GB", 1_000_000_000),
            new Unit("MiB", 1L << 20),
            new Unit("MB", 1_000_000),
            new Unit("KiB", 1L << 10),
            new Unit("kB", 1_000),
            new Unit("B", 1));

    private Sizes() {}

    public static long parse(String text) {
        Matcher parts = SIZE.matcher(text.strip().replace("_", ""));
        if (!parts.matches()) {
            throw notASize(text);
        }
        if (mayBeThousands(parts.group(1))) {
            throw new BadInputException("'" + text + "' " + ambiguity(parts.group(1), parts.group(2)));
        }
        BigDecimal bytes = new BigDecimal(parts.group(1).replace(',', '.'))
                .multiply(BigDecimal.valueOf(unit(parts.group(2), text)));
        try {
            return bytes.longValueExact();
        } catch (ArithmeticException e) {
            throw new BadInputException(
                    "'" + text + "' is too large, or not a whole number of bytes. Write a size such as 1000 or 1.5MB.");
        }
    }

    /** Whether a number such as {@code 1,500} could be read as a fraction and as thousands. */
    public static boolean mayBeThousands(String number) {
        return number.matches("[1-9]\\d*,\\d{3}|[1-9]\\d{0,2}\\.\\d00");
    }

    /** The end of the refusal of such a number, with both of its readings. */
    public static String ambiguity(String number, String unit) {
        String fraction =
                new BigDecimal(number.replace(',', '.')).stripTrailingZeros().toPlainString();
        return "is ambiguous: a fraction, or thousands? Write " + fraction + unit + " or "
                + number.replaceAll("[.,]", "") + unit + ".";
    }

    private static long unit(String symbol, String text) {
        if (symbol.matches("(?i)(bytes?)?")) {
            return 1;
        }
        if (symbol.matches("(?i)[kmg]")) {
            String prefix = symbol.toUpperCase(Locale.ROOT);
            throw new BadInputException("'" + text + "' is ambiguous. Write " + prefix + "B for a power of 1000 or "
                    + prefix + "iB for a power of 1024.");
        }
        return UNITS.stream()
                .filter(unit -> unit.symbol().equalsIgnoreCase(symbol))
                .findFirst()
                .orElseThrow(() -> notASize(text))
                .bytes();
    }

    private static BadInputException notASize(String text) {
        return new BadInputException("'" + text + "' is not a size. Write it like 64, 4KiB, 1MB or 1MiB.");
    }

    /** Exactly, in the largest unit that divides it. */
    public static String format(long bytes) {
        return UNITS.stream()
                .filter(unit -> bytes > 0 && bytes % unit.bytes() == 0)
                .findFirst()
                .map(unit -> bytes / unit.bytes() + " " + unit.symbol())
                .orElse(bytes + " B");
    }
}
