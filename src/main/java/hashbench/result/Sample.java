package hashbench.result;

import hashbench.result.benchmark.Approach;
import hashbench.result.benchmark.Scores;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All forks of one cell: a sample in the statistical sense. */
public record Sample(Key cell, List<Fork> forks, Host host) implements Measured {

    @Override
    public Metric metric() {
        return Metric.TIME;
    }

    @Override
    public double[] values(Metric metric) {
        return forks.stream()
                .flatMapToDouble(fork -> metric.of(fork, host).stream())
                .toArray();
    }

    @Override
    public Optional<Estimate> estimate(Metric metric) {
        return of(metric).mean(Statistics.CONFIDENCE);
    }

    /** For the metrics that every fork has. */
    public double mean(Metric metric) {
        return estimate(metric).orElseThrow().value();
    }

    Stream<Sample> withMembers() {
        Map<Key, List<Fork>> members = forks.stream()
                .flatMap(Fork::members)
                .collect(Collectors.groupingBy(Fork::cell, LinkedHashMap::new, Collectors.toList()));
        return Stream.concat(
                Stream.of(this),
                members.entrySet().stream().map(member -> new Sample(member.getKey(), member.getValue(), host)));
    }

    /** How a user's benchmark was measured. */
    public Optional<Approach> approach() {
        return Optional.ofNullable(forks.get(forks.size() - 1).approach());
    }

    /** A user's benchmark in its author's mode and unit. */
    public Optional<Score> score() {
        return Optional.of(scores().map(Scores::primary).toList())
                .filter(all -> !all.isEmpty())
                .map(Sample::overForks);
    }

    /** Its percentiles and counters, by name. */
    public Map<String, Score> secondary() {
        return scores().flatMap(scores -> scores.secondary().entrySet().stream())
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey,
                        TreeMap::new,
                        Collectors.mapping(
                                Map.Entry::getValue,
                                Collectors.collectingAndThen(Collectors.toList(), Sample::overForks))));
    }

    private Stream<Scores> scores() {
        return forks.stream().flatMap(fork -> Stream.ofNullable(fork.scores()));
    }

    private static Score overForks(List<Scores.Figure> figures) {
        List<Double> values = figures.stream().map(Scores.Figure::value).toList();
        return new Score(
                values.stream().mapToDouble(Double::doubleValue).average().orElseThrow(),
                null,
                values.size(),
                figures.get(0).unit(),
                values);
    }

    /** So many bytes for each hash or operation may be JMH's own. */
    public double allocationNoise() {
        List<Turn> turns =
                forks.stream().flatMap(fork -> fork.measured().stream()).toList();
        double ofTurns = (double) (Turn.ALLOCATION_NOISE_BYTES * turns.size() * Metric.workers(cell))
                / (double) Turn.sum(turns).hashes();
        // All of a benchmark's threads are counted, as by JMH's profiler, and with them the JVM's own few bytes.
        return approach().isPresent() ? Math.max(1, ofTurns) : ofTurns;
    }

    public List<Doubt> doubts() {
        return Arrays.stream(Doubt.values())
                .filter(doubt -> doubt.standsFor(forks))
                .toList();
    }

    public long forksWith(Doubt doubt) {
        return forks.stream().filter(doubt::appliesTo).count();
    }

    /** This cell's hashes per second over those of another cell of the same run, with a 95% interval. */
    public Estimate speedOver(Sample other) {
        return speedOver(other, Statistics.CONFIDENCE);
    }

    public Estimate speedOver(Sample other, double confidence) {
        return logSpeedOver(other).estimate(confidence);
    }

    /** Round by round where the two cells of one run took turns, and by Welch's test otherwise. */
    public LogMean logSpeedOver(Sample other) {
        return rates().over(other.rates());
    }

    @Override
    public LogMean logRate() {
        return rates().logMean().after(Look.NONE);
    }

    @Override
    public Basis basis() {
        return forks.size() > 1 ? Basis.FORKS : Basis.NONE;
    }

    /** Whether the two cells shared every round's drift, so that their forks can be compared in pairs. */
    public boolean tookTurnsWith(Sample other) {
        return rates().pairedWith(other.rates());
    }

    /** For a ratio to another cell of the same run. */
    public ForkValues rates() {
        return of(Metric.RATE);
    }

    private ForkValues of(Metric metric) {
        return ForkValues.of("", forks, fork -> metric.of(fork, host), metric.isInverseIn(cell));
    }
}
