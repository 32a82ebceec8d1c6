package hashbench.result;

import hashbench.result.Setup.AlgorithmInfo;
import hashbench.result.benchmark.Approach;
import hashbench.result.benchmark.Scores;
import hashbench.result.why.Insight;
import hashbench.stats.Estimate;
import hashbench.stats.LogMean;
import hashbench.stats.Look;
import hashbench.stats.Series;
import hashbench.stats.Statistics;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one cell: a sample in the statistical sense. It may come from our forks, from a row of a JMH file, or from counting.
 * Tables, charts and verdicts take its {@link Series}, and need not know which.
 */
public final class Sample {
    private final Key cell;
    private final List<Fork> forks;
    private final @Nullable Run run;
    private final @Nullable JmhRow row;

    /** A page asks for the same few very often. */
    private final Map<Metric, Optional<Series>> known = new EnumMap<>(Metric.class);

    private Sample(Key cell, List<Fork> forks, @Nullable Run run, @Nullable JmhRow row) {
        this.cell = cell;
        this.forks = forks;
        this.run = run;
        this.row = row;
    }

    public static Sample of(Run run, Key cell, List<Fork> forks) {
        return new Sample(cell, forks, run, null);
    }

    public static Sample of(JmhRow row) {
        return new Sample(row.cell(), List.of(), null, row);
    }

    public static List<Key> cellsOf(List<Sample> samples) {
        return samples.stream().map(Sample::cell).toList();
    }

    public Key cell() {
        return cell;
    }

    /** Our own. Empty for a JMH row, for a quality check, and for a cell that was only planned. */
    public List<Fork> forks() {
        return forks;
    }

    /** Not for a JMH row. */
    public Run run() {
        return Objects.requireNonNull(run);
    }

    /** What {@code quality} counted. */
    public Optional<Tally> tally() {
        return Stream.ofNullable(run)
                .flatMap(own -> own.tallies().stream())
                .filter(tally -> cell.matches(tally.cell()))
                .findFirst();
    }

    public Optional<Profile> profile() {
        return Stream.ofNullable(run)
                .flatMap(own -> own.profiles().stream())
                .filter(profile -> cell.matches(profile.cell()))
                .findFirst();
    }

    public Optional<Insight> insight() {
        return profile().map(Profile::insight);
    }

    public boolean hasFigures() {
        return !forks.isEmpty() || row != null || tally().isPresent();
    }

    /** Empty unless it is a hash. */
    public Optional<AlgorithmInfo> algorithm() {
        return run == null || cell.isBenchmark()
                ? Optional.empty()
                : run.setup().algorithm(cell);
    }

    /** The one of time and rate that tables show. */
    public Metric metric() {
        return row == null ? Metric.TIME : row.metric();
    }

    /** Empty if the metric is not available. */
    public Optional<Series> series(Metric metric) {
        return known.computeIfAbsent(
                metric,
                unseen -> row != null
                        ? row.series(metric)
                        : series(metric.unit(), fork -> metric.of(fork, run().host()), metric.isInverseIn(cell)));
    }

    /** Of the forks that have the figure. */
    public Optional<Series> series(String unit, Function<Fork, OptionalDouble> figure, boolean inverse) {
        List<Series.Value> values = forks.stream()
                .flatMap(fork -> figure.apply(fork).stream()
                        .mapToObj(number -> new Series.Value(fork.round(), fork.group(), number)))
                .toList();
        Look look = forks.stream()
                .max(Comparator.comparingInt(Fork::round))
                .map(Fork::look)
                .orElse(Look.NONE);
        return values.isEmpty()
                ? Optional.empty()
                : Optional.of(Series.ofForks(unit, values, run().id(), look, inverse));
    }

    /** That of {@link #metric}. */
    public Series main() {
        return series(metric()).orElseThrow();
    }

    public Optional<Estimate> estimate(Metric metric) {
        return series(metric).map(Series::mean);
    }

    /** For a metric that it is sure to have. */
    public double mean(Metric metric) {
        return estimate(metric).orElseThrow().value();
    }

    /** One of our runs of a user's benchmark, in its author's mode and unit. */
    public Optional<Series> score() {
        return scores(scores -> Optional.of(scores.primary()));
    }

    /** Percentiles, counters and profilers' figures, by name. */
    public Map<String, Series> secondary() {
        Map<String, Series> all = new LinkedHashMap<>();
        if (row != null) {
            row.secondary().forEach((name, score) -> all.put(name, score.series()));
            all.remove(JmhRow.ALLOCATION);
        }
        forks.stream()
                .flatMap(fork -> Stream.ofNullable(fork.scores()))
                .flatMap(scores -> scores.secondary().keySet().stream())
                .distinct()
                .sorted()
                .forEach(name -> all.put(
                        name,
                        scores(scores -> Optional.ofNullable(scores.secondary().get(name)))
                                .orElseThrow()));
        return all;
    }

    private Optional<Series> scores(Function<Scores, Optional<Scores.Figure>> part) {
        Function<Fork, Stream<Scores.Figure>> figure =
                fork -> Optional.ofNullable(fork.scores()).flatMap(part).stream();
        return forks.stream()
                .flatMap(figure)
                .findFirst()
                .flatMap(first -> series(
                        first.unit(),
                        fork -> figure.apply(fork)
                                .mapToDouble(Scores.Figure::value)
                                .findFirst(),
                        false));
    }

    /** How a user's benchmark was measured. */
    public Optional<Approach> approach() {
        return forks.stream().reduce((earlier, later) -> later).map(Fork::approach);
    }

    /** So many bytes for each hash or operation may be JMH's own. Its profiler counts all threads, as we do for a benchmark, and so the JVM's few bytes too. */
    public double allocationNoise() {
        long turns = forks.stream().mapToLong(fork -> fork.measured().size()).sum();
        double hashes = forks.stream()
                .mapToDouble(fork -> (double) fork.total().hashes())
                .sum();
        double ofTurns = (double) (Turn.ALLOCATION_NOISE_BYTES * turns * cell.workers()) / Math.max(1, hashes);
        return row != null || approach().isPresent() ? Math.max(1, ofTurns) : ofTurns;
    }

    public List<Doubt> doubts() {
        return Arrays.stream(Doubt.values())
                .filter(doubt -> doubt.standsFor(forks))
                .toList();
    }

    public long forksWith(Doubt doubt) {
        return forks.stream().filter(doubt::appliesTo).count();
    }

    /** Not for a JMH row. */
    public Series rates() {
        return series(Metric.RATE).orElseThrow();
    }

    /** This cell's speed over that of another of the same run, with a 95% interval. */
    public Estimate speedOver(Sample other) {
        return rates().over(other.rates()).estimate(Statistics.CONFIDENCE);
    }

    public boolean tookTurnsWith(Sample other) {
        return rates().pairedWith(other.rates());
    }

    /** Operations per second, for a ratio to a cell that was measured apart from this one. */
    public LogMean logRate() {
        return series(Metric.RATE)
                .map(Series::logMean)
                .orElseGet(() -> main().logMean().inverse().times(1e9))
                .after(Look.NONE);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Comparing all of a run would take long.
    public boolean equals(@Nullable Object other) {
        return other instanceof Sample sample && cell.equals(sample.cell) && run == sample.run && row == sample.row;
    }

    @Override
    public int hashCode() {
        return cell.hashCode();
    }
}
