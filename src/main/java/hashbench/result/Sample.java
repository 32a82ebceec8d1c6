package hashbench.result;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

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
        double[] values = values(metric);
        return values.length == 0 ? Optional.empty() : Optional.of(Statistics.mean(values));
    }

    /** For the metrics that every fork has. */
    public double mean(Metric metric) {
        return estimate(metric).orElseThrow().value();
    }

    /** So many bytes for each hash or operation may be JMH's own. */
    public double allocationNoise() {
        List<Turn> turns =
                forks.stream().flatMap(fork -> fork.measured().stream()).toList();
        return (double) (Turn.ALLOCATION_NOISE_BYTES * turns.size() * Metric.workers(cell))
                / (double) Turn.sum(turns).hashes();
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
        return LogMean.of(values(Metric.RATE));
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
        return ForkValues.of("", forks, fork -> Metric.RATE.of(fork, host));
    }
}
