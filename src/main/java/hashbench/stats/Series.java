package hashbench.stats;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One figure of a cell, fork by fork, wherever it came from. How it is averaged, and whether two cells are compared in pairs, is decided here.
 *
 * @param values those that are known. A JMH file may have none
 * @param run the id of the run whose forks gave them; empty if they took turns with nothing
 * @param look that of the latest fork
 * @param inverse whether it is the inverse of what was measured, as a throughput is of a time. The mean of the inverses is not the
 *     inverse of the mean, so what was measured is averaged, and this follows from that
 * @param quote the mean and its interval, where they do not follow from the values
 */
public record Series(
        String unit, List<Value> values, Basis basis, String run, Look look, boolean inverse, Optional<Quote> quote) {
    /** Forks of one run that have the same {@code group} took turns with each other. */
    public record Value(int round, int group, double number) {}

    /** {@code freedom} is that of JMH's own interval, and 0 for any other. */
    public record Quote(Estimate estimate, double freedom) {
        /** Undoes JMH's t interval. A small relative error is the same as the error of the logarithm. */
        LogMean logMean() {
            double mean = estimate.value();
            double error = freedom == 0
                    ? 0
                    : (estimate.interval().orElseThrow().high() - mean)
                            / Statistics.t(freedom, Basis.JMH_CONFIDENCE)
                            / mean;
            return new LogMean(Math.log(mean), error * error, freedom, Look.NONE);
        }
    }

    public static Series ofForks(String unit, List<Value> values, String run, Look look, boolean inverse) {
        // An empty message has a throughput of 0.
        return new Series(
                unit,
                values,
                values.size() > 1 ? Basis.FORKS : Basis.NONE,
                run,
                look,
                inverse && values.stream().allMatch(value -> value.number() != 0),
                Optional.empty());
    }

    /** Of independent numbers. */
    public static Series of(String unit, double[] numbers, Basis basis, Optional<Quote> quote) {
        List<Value> values = IntStream.range(0, numbers.length)
                .mapToObj(i -> new Value(i + 1, 0, numbers[i]))
                .toList();
        return new Series(unit, values, basis, "", Look.NONE, false, quote);
    }

    /** Of a figure that is known already, such as a count or a ratio. */
    public static Series of(String unit, Estimate known) {
        return of(unit, new double[0], Basis.NONE, Optional.of(new Quote(known, 0)));
    }

    /** The same in another unit. The factor must be positive. */
    public Series times(double factor, String newUnit) {
        List<Value> scaled = values.stream()
                .map(value -> new Value(value.round(), value.group(), value.number() * factor))
                .toList();
        return new Series(
                newUnit,
                scaled,
                basis,
                run,
                look,
                inverse,
                quote.map(own -> new Quote(own.estimate().times(factor), own.freedom())));
    }

    /** In the order of their groups. */
    public double[] numbers() {
        return values.stream()
                .sorted(Comparator.comparingInt(Value::group))
                .mapToDouble(Value::number)
                .toArray();
    }

    public Estimate mean() {
        return mean(Statistics.CONFIDENCE);
    }

    /** An inverse has the same margin in percent as what was measured. */
    public Estimate mean(double confidence) {
        Estimate mean = quote.map(Quote::estimate).orElseGet(() -> Statistics.mean(measured(), confidence));
        return inverse ? mean.times(1 / (mean.value() * mean.value())) : mean;
    }

    public LogMean logMean() {
        return quote.map(Quote::logMean)
                .orElseGet(() -> oriented(LogMean.of(measured())).after(look));
    }

    /** Whether the two shared every round's drift. */
    public boolean pairedWith(Series other) {
        return !run.isEmpty() && run.equals(other.run) && groups().equals(other.groups());
    }

    /** Round by round where the two are paired, and by Welch's test otherwise. */
    public LogMean over(Series other) {
        return pairedWith(other) && inverse == other.inverse
                ? oriented(LogMean.ofPairs(measured(), other.measured())).after(look.orStricter(other.look))
                : logMean().over(other.logMean());
    }

    private List<Integer> groups() {
        return values.stream().map(Value::group).sorted().toList();
    }

    private double[] measured() {
        return inverse ? Arrays.stream(numbers()).map(number -> 1 / number).toArray() : numbers();
    }

    private LogMean oriented(LogMean measured) {
        return inverse ? measured.inverse() : measured;
    }
}
