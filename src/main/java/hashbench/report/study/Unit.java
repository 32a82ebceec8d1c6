package hashbench.report.study;

import hashbench.report.document.Numbers;
import hashbench.report.document.Numbers.TimeUnit;
import hashbench.report.document.Words;
import hashbench.result.Metric;
import hashbench.study.Quantity;

/** A unit in which a study's figures read well, and the factor that turns them into it. */
record Unit(String symbol, double factor) {
    static Unit fitting(Quantity quantity, double typical) {
        if (quantity.unit().equals(Metric.TIME.unit())) {
            TimeUnit time = TimeUnit.fitting(typical);
            return new Unit(time.symbol(), 1 / time.nanos());
        }
        if (quantity.unit().equals(Metric.RATE.unit()) && typical >= 1e4) {
            return new Unit("KHash/s", 1e-3);
        }
        return quantity.unit().equals(Metric.PEAK_RSS.unit()) ? new Unit("MB", 1e-6) : new Unit(quantity.unit(), 1);
    }

    /** As in {@code Time, ms}. */
    String heading(Quantity quantity) {
        return Words.capitalised(nameOf(quantity)) + ", " + symbol;
    }

    /** As in {@code peak RSS}. */
    static String nameOf(Quantity quantity) {
        return quantity.id().replace('-', ' ').replace("cpu", "CPU use").replace("rss", "RSS");
    }

    String format(double value) {
        return Numbers.round(value * factor) + (symbol.matches("[x%]") ? "" : " ") + symbol;
    }
}
