package hashbench.study;

import hashbench.result.Check;
import hashbench.result.Estimate;
import hashbench.result.Estimate.Interval;
import hashbench.result.Fork;
import hashbench.result.ForkValues;
import hashbench.result.Metric;
import hashbench.result.Run;
import hashbench.result.Statistics;
import hashbench.result.Tally;
import hashbench.result.Turn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.function.Function;

/** What a study can show or judge: a metric of {@code run}, a figure of {@code quality}, or one of a few of its own. */
public final class Quantity {
    static final String REPORTED_TIME = "reported-time";
    static final List<Quantity> ALL = all();

    private final String id;
    private final String unit;
    private final Function<Observation, double[]> values;

    /** Empty unless it is timed. */
    private final Optional<Function<Observation, Optional<ForkValues>>> ofForks;

    private Quantity(
            String id,
            String unit,
            Function<Observation, double[]> values,
            Optional<Function<Observation, Optional<ForkValues>>> ofForks) {
        this.id = id;
        this.unit = unit;
        this.values = values;
        this.ofForks = ofForks;
    }

    private static List<Quantity> all() {
        List<Quantity> all = new ArrayList<>();
        for (Metric metric : Metric.values()) {
            all.add(timed(
                    metric.id(),
                    metric.unit(),
                    cell -> cell.of((fork, run) -> metric.of(fork, run.host()), metric.isInverseIn(cell.cell()))));
        }
        all.add(ofForks(REPORTED_TIME, Metric.TIME.unit(), Quantity::reportedTime));
        all.add(ofForks("slow-start", "x", (fork, run) -> slowStart(fork)));
        all.add(ofForks("spread", "%", Quantity::spread));
        for (Check check : Check.values()) {
            all.add(ofTally(check.id(), check.unit(), check::parts));
        }
        all.add(ofTally("flipped-bits", "bits", tally -> tally.flippedBits().toArray()));
        return List.copyOf(all);
    }

    private static Quantity ofForks(String id, String unit, BiFunction<Fork, Run, OptionalDouble> value) {
        return timed(id, unit, observation -> observation.of(value, false));
    }

    private static Quantity timed(String id, String unit, Function<Observation, Optional<ForkValues>> forks) {
        return new Quantity(
                id,
                unit,
                forks.andThen(found -> found.map(ForkValues::values).orElse(new double[0])),
                Optional.of(forks));
    }

    private static Quantity ofTally(String id, String unit, Function<Tally, double[]> parts) {
        return new Quantity(
                id, unit, observation -> observation.tally().map(parts).orElse(new double[0]), Optional.empty());
    }

    /** The time that the benchmark itself would print: JMH's, unless it has a stopwatch of its own. */
    private static OptionalDouble reportedTime(Fork fork, Run run) {
        Long millis = fork.counters().get(Fork.STOPWATCH_MILLIS);
        return millis == null
                ? Metric.TIME.of(fork, run.host())
                : OptionalDouble.of(millis * 1e6 / Math.max(1, fork.batch()));
    }

    /** The time per hash in the first measured turn, over that in the later half of the turns. */
    private static OptionalDouble slowStart(Fork fork) {
        List<Turn> turns = fork.measured();
        return turns.size() < 2
                ? OptionalDouble.empty()
                : OptionalDouble.of(turns.get(0).nanosPerHash()
                        / Turn.sum(turns.subList(turns.size() / 2, turns.size()))
                                .nanosPerHash());
    }

    /** By how many percent the slowest of all the part's forks in this round took longer than the fastest. */
    private static OptionalDouble spread(Fork fork, Run run) {
        DoubleSummaryStatistics times = run.forks().stream()
                .filter(other -> other.round() == fork.round())
                .mapToDouble(other -> other.total().nanosPerHash())
                .summaryStatistics();
        return times.getCount() < 2
                ? OptionalDouble.empty()
                : OptionalDouble.of(100 * (times.getMax() / times.getMin() - 1));
    }

    public String id() {
        return id;
    }

    public String unit() {
        return unit;
    }

    boolean timed() {
        return ofForks.isPresent();
    }

    /** The independent values behind the figure: for a timed quantity, one for each fork. */
    public double[] values(Observation observation) {
        return values.apply(observation);
    }

    public Optional<Estimate> estimate(Observation observation, double confidence) {
        if (ofForks.isPresent()) {
            return ofForks.get().apply(observation).flatMap(forks -> forks.mean(confidence));
        }
        double[] found = values(observation);
        if (found.length == 1) {
            // A count is known exactly, where a single fork is not known at all.
            return Optional.of(new Estimate(found[0], Optional.of(new Interval(found[0], found[0]))));
        }
        return found.length == 0 ? Optional.empty() : Optional.of(Statistics.mean(found, confidence));
    }

    /** A value of 0 gives no ratio. */
    Optional<Estimate> ratio(Observation of, Observation over, double confidence) {
        return positive(of).flatMap(above -> positive(over).map(above::over)).map(ratio -> ratio.estimate(confidence));
    }

    private Optional<ForkValues> positive(Observation observation) {
        return ofForks.flatMap(forks -> forks.apply(observation))
                .filter(found -> Arrays.stream(found.values()).min().orElse(0) > 0);
    }
}
