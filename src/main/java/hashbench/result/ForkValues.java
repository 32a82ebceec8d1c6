package hashbench.result;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * One figure of each fork of a cell. How it is averaged, and whether two cells are compared in pairs, is decided here.
 *
 * @param run the id of their run, since forks of different runs never took turns, whatever their groups' numbers
 * @param byGroup NaN for a fork that lacks the figure
 * @param look that of the latest fork
 * @param inverse whether it is the inverse of what was measured, as a throughput is of a time. The mean of the inverses is not the inverse of the mean, so what was measured is averaged, and this follows from that
 */
public record ForkValues(String run, SortedMap<Integer, Double> byGroup, Look look, boolean inverse) {
    public static ForkValues of(String run, List<Fork> forks, Function<Fork, OptionalDouble> figure, boolean inverse) {
        SortedMap<Integer, Double> byGroup = new TreeMap<>();
        forks.forEach(fork -> byGroup.put(fork.group(), figure.apply(fork).orElse(Double.NaN)));
        return new ForkValues(
                run,
                byGroup,
                forks.stream()
                        .max(Comparator.comparingInt(Fork::round))
                        .map(Fork::look)
                        .orElse(Look.NONE),
                // An empty message has a throughput of 0.
                inverse && !byGroup.containsValue(0.0));
    }

    /** Of the forks that have the figure. */
    public double[] values() {
        return byGroup.values().stream()
                .mapToDouble(Double::doubleValue)
                .filter(value -> !Double.isNaN(value))
                .toArray();
    }

    /** Whether the two shared every round's drift, and have the figure for each. */
    public boolean pairedWith(ForkValues other) {
        return run.equals(other.run)
                && byGroup.keySet().equals(other.byGroup.keySet())
                && !byGroup.containsValue(Double.NaN)
                && !other.byGroup.containsValue(Double.NaN);
    }

    /** Round by round where the two are paired, and by Welch's test otherwise. */
    public LogMean over(ForkValues other) {
        return pairedWith(other) && inverse == other.inverse
                ? oriented(LogMean.ofPairs(measured(), other.measured())).after(look.orStricter(other.look))
                : logMean().over(other.logMean());
    }

    public LogMean logMean() {
        return oriented(LogMean.of(measured())).after(look);
    }

    /** Empty if no fork has the figure. An inverse has the same margin in percent as what was measured. */
    public Optional<Estimate> mean(double confidence) {
        return Optional.of(measured())
                .filter(values -> values.length > 0)
                .map(values -> Statistics.mean(values, confidence))
                .map(mean -> inverse ? mean.times(1 / (mean.value() * mean.value())) : mean);
    }

    private double[] measured() {
        return inverse ? Arrays.stream(values()).map(value -> 1 / value).toArray() : values();
    }

    private LogMean oriented(LogMean measured) {
        return inverse ? measured.inverse() : measured;
    }
}
