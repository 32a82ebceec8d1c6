package hashbench.result;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * One figure of each fork of a cell. Whether two cells are compared in pairs is decided here, and nowhere else.
 *
 * @param run the id of their run, since forks of different runs never took turns, whatever their groups' numbers
 * @param byGroup NaN for a fork that lacks the figure
 * @param look that of the latest fork
 */
public record ForkValues(String run, SortedMap<Integer, Double> byGroup, Look look) {
    public static ForkValues of(String run, List<Fork> forks, Function<Fork, OptionalDouble> figure) {
        SortedMap<Integer, Double> byGroup = new TreeMap<>();
        forks.forEach(fork -> byGroup.put(fork.group(), figure.apply(fork).orElse(Double.NaN)));
        return new ForkValues(
                run,
                byGroup,
                forks.stream()
                        .max(Comparator.comparingInt(Fork::round))
                        .map(Fork::look)
                        .orElse(Look.NONE));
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
        double[] above = values();
        double[] below = other.values();
        return pairedWith(other)
                ? LogMean.of(IntStream.range(0, above.length)
                                .mapToDouble(i -> above[i] / below[i])
                                .toArray())
                        .after(look.orStricter(other.look))
                : logMean().over(other.logMean());
    }

    public LogMean logMean() {
        return LogMean.of(values()).after(look);
    }
}
