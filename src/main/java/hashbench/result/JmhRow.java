package hashbench.result;

import hashbench.stats.Series;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One result of anyone's JMH benchmark. Its name, mode, threads and parameters are the axes of its cell.
 *
 * @param secondary profilers' figures and percentiles, by name
 * @param disturbed whether other work slowed it, which only a file that hashbench wrote tells
 */
public record JmhRow(
        Key cell,
        Score score,
        Map<String, Score> secondary,

        @Json.Added boolean disturbed) {
    public static final String BENCHMARK = "benchmark";
    public static final String MODE = "mode";

    /** An axis only where it is above 1. JMH's "operation" is then a whole batch, so rows with different batches do not compare. */
    public static final String BATCH_SIZE = "batch-size";

    public static final String THROUGHPUT = "thrpt";
    public static final String SINGLE_SHOT = "ss";
    public static final String SAMPLED = "sample";

    /** An axis only where rows of one file differ in nothing else. */
    public static final String JDK_VERSION = "jdk-version";

    /** Counts rows that nothing tells apart. The first lacks it. */
    public static final String REPEAT = "repeat";

    /** The secondary score that is our {@link Metric#ALLOCATION}. */
    public static final String ALLOCATION = "gc.alloc.rate.norm";

    private static final List<String> MODES = List.of("thrpt", "avgt", "sample", "ss");

    /** Far beyond any real score, and near enough that no square or ratio overflows. */
    private static final double LARGEST = 1e30;

    /** Axes of ours and columns of our CSV files, which a parameter must not pass for. */
    private static final Set<String> TAKEN = Set.of(
            "benchmark",
            "mode",
            "threads",
            "batch-size",
            "repeat",
            "source",
            "round",
            "metric",
            "unit",
            "value",
            "mean",
            "low",
            "high",
            "forks",
            "interval");

    /** Refuses a row that makes no sense, with the reason in words for the user. */
    public JmhRow {
        String mode = cell.get(MODE);
        require(!cell.values().containsValue(null) && !cell.get(BENCHMARK).isBlank(), "the benchmark has no name");
        require(MODES.contains(mode), "the mode '" + mode + "' is none of " + String.join(", ", MODES));
        require(cell.get(Axis.THREADS).matches("[1-9]\\d{0,8}"), "the number of threads is missing or wrong");
        require(
                JmhUnit.of(score.unit())
                        .filter(unit -> (unit.metric() == Metric.RATE) == mode.equals(THROUGHPUT))
                        .isPresent(),
                "the unit '" + score.unit() + "' is not one of the mode " + mode);
        require(
                Stream.concat(Stream.of(score.value()), score.forks().stream())
                        .allMatch(value -> value > 1 / LARGEST && value < LARGEST),
                "the score is negative or out of range");
        Double error = score.error();
        require(error == null || (error >= 0 && error < LARGEST), "the error is negative or out of range");
        require(
                secondary.values().stream().allMatch(other -> Math.abs(other.value()) < LARGEST),
                "a secondary score is out of range");
    }

    /** The name of the axis for a parameter. */
    public static String axisOf(String parameter) {
        return TAKEN.contains(parameter) ? "param-" + parameter : parameter;
    }

    private static void require(boolean condition, String flaw) {
        if (!condition) {
            throw new IllegalArgumentException(flaw);
        }
    }

    /** {@link Metric#TIME} or {@link Metric#RATE}. The file does not give the other: a mean does not invert. */
    Metric metric() {
        return unit().metric();
    }

    /** In the metric's own unit. */
    Optional<Series> series(Metric metric) {
        return metric == metric()
                ? Optional.of(score.series().times(unit().factor(), metric.unit()))
                : Optional.ofNullable(secondary.get(ALLOCATION))
                        .filter(bytes -> metric == Metric.ALLOCATION)
                        .map(Score::series);
    }

    private JmhUnit unit() {
        return JmhUnit.of(score.unit()).orElseThrow();
    }
}
