package hashbench.support;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;

/** Reads and writes byte counts. 1 MB is 10^6 bytes and 1 MiB is 2^20. */
public final class Sizes {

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
        Amount amount = Amount.read(text, ".*").orElseThrow(() -> notASize(text));
        BigDecimal bytes = amount.unambiguous("'" + text + "'").multiply(BigDecimal.valueOf(unit(amount.unit(), text)));
        try {
            return bytes.longValueExact();
        } catch (ArithmeticException e) {
            throw new BadInputException(
                    "'" + text + "' is too large, or not a whole number of bytes. Write a size such as 1000 or 1.5MB.");
        }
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
