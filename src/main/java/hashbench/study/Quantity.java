package hashbench.study;

import hashbench.quality.Check;
import hashbench.result.Fork;
import hashbench.result.Metric;
import hashbench.result.Run;
import hashbench.result.Sample;
import hashbench.result.Tally;
import hashbench.result.Turn;
import hashbench.stats.Basis;
import hashbench.stats.Estimate;
import hashbench.stats.Estimate.Interval;
import hashbench.stats.LogMean;
import hashbench.stats.Series;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.commons.math3.stat.StatUtils;

/**
 * What a study can show or judge: a metric of {@code run}, a figure of {@code quality}, or one of a few of its own.
 *
 * @param timed whether it has a value for each fork
 */
public record Quantity(String id, String unit, boolean timed, Function<Sample, Optional<Series>> figure) {
    static final String REPORTED_TIME = "reported-time";
    static final List<Quantity> ALL = all();

    private static List<Quantity> all() {
        List<Quantity> all = new ArrayList<>();
        for (Metric metric : Metric.values()) {
            all.add(new Quantity(metric.id(), metric.unit(), true, sample -> sample.series(metric)));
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
        return new Quantity(
                id, unit, true, sample -> sample.series(unit, fork -> value.apply(fork, sample.run()), false));
    }

    /** A count is known exactly, where a single fork is not known at all. */
    private static Quantity ofTally(String id, String unit, Function<Tally, double[]> parts) {
        return new Quantity(
                id,
                unit,
                false,
                sample -> sample.tally()
                        .map(parts)
                        .map(found -> Series.of(
                                unit,
                                found,
                                Basis.NONE,
                                Optional.of(new Series.Quote(
                                                new Estimate(found[0], Optional.of(new Interval(found[0], found[0]))),
                                                0))
                                        .filter(count -> found.length == 1))));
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

    /** As in {@code peak RSS}. */
    public String words() {
        return id.replace('-', ' ').replace("cpu", "CPU use").replace("rss", "RSS");
    }

    public Optional<Series> of(Sample sample) {
        return figure.apply(sample);
    }

    /** A value of 0 gives no ratio. */
    Optional<LogMean> ratio(Sample of, Sample over) {
        Predicate<Series> positive = series -> StatUtils.min(series.numbers()) > 0;
        return of(of).filter(positive)
                .flatMap(above -> of(over).filter(positive).map(above::over));
    }
}
