package hashbench.report.document;

import hashbench.stats.Estimate;
import java.math.BigDecimal;
import java.math.MathContext;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;

/** Writes numbers the same way in every locale, with three significant digits: more would be noise. */
public final class Numbers {
    private static final int DIGITS = 3;

    private static final String TOO_WIDE = "too wide";

    /** The high end over the low end of an interval that says almost nothing. For a mean, that is ±50%. */
    private static final double WIDEST = 3;

    private Numbers() {}

    public static String round(double value) {
        if (value == 0 || !Double.isFinite(value)) {
            return value == 0 ? "0" : "n/a";
        }
        if (Math.abs(value) >= 999.5) {
            return String.format(Locale.ROOT, "%,.0f", value);
        }
        BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(DIGITS));
        return rounded.setScale(rounded.scale() + DIGITS - rounded.precision()).toPlainString();
    }

    /** Without padding zeros, for the ticks of an axis. */
    public static String tick(double value) {
        String text = round(value);
        return text.contains(".") ? text.replaceFirst("\\.?0*$", "") : text;
    }

    /** For figures that are counted, not timed, and so have more digits that mean something. */
    public static String fine(double value) {
        return value == Math.rint(value)
                ? tick(value)
                : String.format(Locale.ROOT, value < 10 ? "%.4f" : "%.1f", value);
    }

    /** With the digits that somebody else gave it. */
    public static String asPrinted(double value) {
        return new DecimalFormat("#,##0.######", DecimalFormatSymbols.getInstance(Locale.ROOT)).format(value);
    }

    /** With JMH's three decimals, so that the number can be found in its output, unless those would lose it. */
    public static String asJmh(double value) {
        return value != 0 && Math.abs(value) < 0.1 ? round(value) : String.format(Locale.ROOT, "%.3f", value);
    }

    /** In a unit that somebody else chose, and that may be far too large for it. */
    public static String score(double value) {
        return value != 0 && Math.abs(value) < 1e-4 ? String.format(Locale.ROOT, "%.2e", value) : round(value);
    }

    public static String scoreInterval(Estimate estimate) {
        return isTooWide(estimate)
                ? TOO_WIDE
                : estimate.interval()
                        .map(range -> score(range.low()) + " to " + score(range.high()))
                        .orElse("no interval");
    }

    public static String time(double nanos) {
        return Unit.ofTime(nanos).format(nanos);
    }

    public static String bytes(double bytes) {
        if (bytes < 1e3) {
            return tick(bytes) + " B";
        }
        return bytes < 1e6 ? round(bytes / 1e3) + " kB" : round(bytes / 1e6) + " MB";
    }

    private static boolean isTooWide(Estimate estimate) {
        return estimate.interval()
                .filter(range -> range.high() > WIDEST * range.low())
                .isPresent();
    }

    /** However wide it is, an interval that leaves out 1 still says which side is faster. */
    public static boolean saysNothing(Estimate ratio) {
        return isTooWide(ratio) && !ratio.shownAbove(1) && !ratio.shownBelow(1);
    }

    /** Of a mean. */
    public static String interval(Estimate estimate) {
        return isTooWide(estimate) ? TOO_WIDE : ends(estimate);
    }

    public static String ratioInterval(Estimate ratio) {
        return saysNothing(ratio) ? TOO_WIDE : ends(ratio);
    }

    /** Both ends of the interval, however far apart. */
    public static String ends(Estimate estimate) {
        return estimate.interval()
                .map(range -> round(range.low()) + " to " + round(range.high()))
                .orElse("no interval");
    }

    /** As in {@code 238 ±3%}. */
    public static String withMargin(Estimate estimate) {
        return round(estimate.value()) + margin(estimate);
    }

    /** As in {@code 1.89x ±3%}. */
    public static String ratioWithMargin(Estimate ratio) {
        return round(ratio.value()) + "x" + margin(ratio);
    }

    private static String margin(Estimate estimate) {
        if (isTooWide(estimate)) {
            return " (" + TOO_WIDE + ")";
        }
        return estimate.interval()
                .filter(range -> estimate.value() > 0)
                .map(range -> " ±" + (long) Math.ceil(100 * (range.high() / estimate.value() - 1)) + "%")
                .orElse("");
    }

    public static String ratio(Estimate ratio) {
        return round(ratio.value()) + "x (" + ratioInterval(ratio) + ")";
    }
}
