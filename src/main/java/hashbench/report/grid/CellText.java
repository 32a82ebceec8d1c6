package hashbench.report.grid;

import hashbench.report.document.Numbers;
import hashbench.report.document.Words;
import hashbench.result.Axis;
import hashbench.result.Doubt;
import hashbench.result.Measured;
import hashbench.result.Metric;
import hashbench.result.Sample;
import hashbench.result.Score;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How a cell's figures and doubts read in a table. */
public final class CellText {
    public static final String UNAVAILABLE = "n/a";
    private static final String NO_ALLOCATION = "about 0";

    private CellText() {}

    public static String mean(Sample sample, Metric metric, DoubleFunction<String> format) {
        return sample.estimate(metric)
                .map(estimate -> format.apply(estimate.value()))
                .orElse(UNAVAILABLE);
    }

    /** An empty message has a time, but no throughput. */
    public static String throughput(Sample sample) {
        return sample.cell().number(Axis.SIZE) == 0
                ? Numbers.time(sample.mean(Metric.TIME)) + "/hash"
                : Numbers.withMargin(sample.estimate(Metric.THROUGHPUT).orElseThrow());
    }

    public static String score(Score score) {
        return Numbers.score(score.value()) + " " + score.unit();
    }

    /** The mean of {@link Measured#metric}, with its unit. One of our benchmarks has its author's. */
    public static String figure(Measured measured) {
        if (measured instanceof Sample sample && sample.score().isPresent()) {
            return score(sample.score().get());
        }
        double mean = measured.estimate(measured.metric()).orElseThrow().value();
        return measured.metric() == Metric.TIME ? Numbers.time(mean) : Numbers.round(mean) + " ops/s";
    }

    /** JMH's profiler spreads its own few bytes over all operations, so under one byte is none. */
    public static Optional<String> allocationOf(Measured measured) {
        if (measured instanceof Sample sample) {
            return Optional.of(allocation(sample));
        }
        return measured.estimate(Metric.ALLOCATION)
                .map(mean -> mean.value() < 1 ? NO_ALLOCATION : Numbers.bytes(mean.value()));
    }

    public static String allocation(Sample sample) {
        if (sample.cell().isMember()) {
            return "";
        }
        return allocates(sample) ? mean(sample, Metric.ALLOCATION, Numbers::bytes) : NO_ALLOCATION;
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
