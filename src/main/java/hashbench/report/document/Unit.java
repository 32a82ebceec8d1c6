package hashbench.report.document;

import hashbench.result.Metric;
import hashbench.stats.Estimate;

/** A unit in which some figures read well, and the factor that turns them into it. */
public record Unit(String symbol, double factor) {
    /** For times of about so many nanoseconds. */
    public static Unit ofTime(double nanos) {
        if (nanos < 1e6) {
            return nanos < 1e3 ? new Unit("ns", 1) : new Unit("µs", 1e-3);
        }
        return nanos < 1e9 ? new Unit("ms", 1e-6) : new Unit("s", 1e-9);
    }

    /** For a study's figures of about this size, which come in the {@code plain} unit. */
    public static Unit fitting(String plain, double typical) {
        if (plain.equals(Metric.RATE.unit()) && typical >= 1e4) {
            return new Unit("KHash/s", 1e-3);
        }
        if (plain.equals(Metric.TIME.unit())) {
            return ofTime(typical);
        }
        return plain.equals(Metric.PEAK_RSS.unit()) ? new Unit("MB", 1e-6) : new Unit(plain, 1);
    }

    public String format(double value) {
        return Numbers.round(value * factor) + (symbol.matches("[x%]") ? "" : " ") + symbol;
    }

    public Estimate convert(Estimate figure) {
        return figure.times(factor);
    }
}
