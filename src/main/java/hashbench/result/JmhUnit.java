package hashbench.result;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a score in one of JMH's units measures, and the factor that turns it into that metric's unit. */
public record JmhUnit(Metric metric, double factor) {
    /** Old versions wrote {@code msec/op}, and a bare {@code ms} for a single shot. */
    private static final Pattern UNIT = Pattern.compile("(ops/)?(ns|[uµμ]s|ms|s|min|hr|day)(?:ec)?(/op)?");

    /** The time of one operation as one of so many threads sees it. */
    public double nanosOf(double score, int threads) {
        return metric == Metric.TIME ? score * factor : threads * 1e9 / (score * factor);
    }

    /** The other way round, for one thread. */
    public double scoreOf(double nanos) {
        return (metric == Metric.TIME ? nanos : 1e9 / nanos) / factor;
    }

    public static Optional<JmhUnit> of(String unit) {
        Matcher parts = UNIT.matcher(unit);
        if (!parts.matches() || (parts.group(1) != null && parts.group(3) != null)) {
            return Optional.empty();
        }
        double nanos = switch (parts.group(2)) {
            case "ns" -> 1;
            case "ms" -> 1e6;
            case "s" -> 1e9;
            case "min" -> 60e9;
            case "hr" -> 3600e9;
            case "day" -> 86_400e9;
            default -> 1e3;
        };
        return Optional.of(
                parts.group(1) == null ? new JmhUnit(Metric.TIME, nanos) : new JmhUnit(Metric.RATE, 1e9 / nanos));
    }
}
