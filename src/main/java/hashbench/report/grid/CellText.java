package hashbench.report.grid;

import hashbench.report.document.Numbers;
import hashbench.report.document.Unit;
import hashbench.result.Axis;
import hashbench.result.Doubt;
import hashbench.result.Metric;
import hashbench.result.Sample;
import hashbench.result.Setup;
import hashbench.stats.Estimate;
import hashbench.stats.Series;
import hashbench.support.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How a cell's figures and doubts read in a table. */
public final class CellText {
    public static final String UNAVAILABLE = "n/a";
    private static final String NO_ALLOCATION = "about 0";

    private CellText() {}

    /** An empty message has a time, but no throughput. */
    public static String throughput(Sample sample) {
        return sample.cell().number(Axis.SIZE) == 0
                ? Numbers.time(sample.mean(Metric.TIME)) + "/hash"
                : Numbers.withMargin(sample.estimate(Metric.THROUGHPUT).orElseThrow());
    }

    public static String score(Series score) {
        return Numbers.score(score.mean().value()) + " " + score.unit();
    }

    /** The mean of {@link Sample#main}, with its unit. One of our benchmarks has its author's. */
    public static String figure(Sample sample) {
        double mean = sample.main().mean().value();
        return sample.score()
                .map(CellText::score)
                .orElse(sample.metric() == Metric.TIME ? Numbers.time(mean) : Numbers.round(mean) + " ops/s");
    }

    /** Of {@link Sample#main}, in the unit that {@link #figure} gives a time. */
    public static String interval(Sample sample) {
        Estimate mean = sample.main().mean();
        return Numbers.interval(
                sample.metric() == Metric.TIME ? Unit.ofTime(mean.value()).convert(mean) : mean);
    }

    /** Empty if it is not known. */
    public static String allocation(Sample sample) {
        return sample.estimate(Metric.ALLOCATION)
                .map(bytes -> allocates(sample) ? Numbers.bytes(bytes.value()) : NO_ALLOCATION)
                .orElse("");
    }

    /** Its number in the palette. */
    public static int colour(Sample sample) {
        return sample.algorithm().map(Setup.AlgorithmInfo::number).orElse(0);
    }

    public static boolean allocates(Sample sample) {
        return sample.estimate(Metric.ALLOCATION)
                .filter(bytes -> bytes.value() >= sample.allocationNoise())
                .isPresent();
    }

    /** As in {@code compiling (2/5 forks)}. */
    public static String doubts(Sample sample) {
        return sample.doubts().stream()
                .map(doubt -> doubt.label() + " (" + sample.forksWith(doubt) + "/"
                        + sample.forks().size() + " forks)")
                .collect(Collectors.joining(", "));
    }

    /** For a grid, which has no room for words. */
    public static String star(Sample sample) {
        return sample.doubts().isEmpty() ? "" : "*";
    }

    /** The labels of the doubts that occur among the samples. */
    public static List<String> doubtsAmong(List<Sample> samples) {
        return among(samples).map(Doubt::label).toList();
    }

    /** A line that explains each of them. */
    public static List<String> legend(List<Sample> samples, String prefix) {
        return among(samples)
                .map(doubt -> prefix + doubt.label() + ": " + doubt.explanation() + ".")
                .toList();
    }

    private static Stream<Doubt> among(List<Sample> samples) {
        return samples.stream()
                .flatMap(sample -> sample.doubts().stream())
                .distinct()
                .sorted();
    }

    /** A finding, if other work took the CPU from any of them. */
    public static Optional<String> disturbance(List<Sample> samples) {
        long disturbed = samples.stream()
                .filter(sample -> sample.forksWith(Doubt.DISTURBED) > 0)
                .count();
        return disturbed == 0
                ? Optional.empty()
                : Optional.of(Words.count(disturbed, "measurement") + (disturbed == 1 ? " was" : " were")
                        + " disturbed: other work took the CPU. Close other programs, and measure again.");
    }
}
