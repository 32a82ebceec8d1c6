package hashbench.report.grid;

import hashbench.report.document.Numbers;
import hashbench.report.document.Words;
import hashbench.result.Sample;
import hashbench.result.benchmark.Approach;
import hashbench.result.benchmark.Lengths;
import hashbench.result.benchmark.Manner;
import hashbench.result.benchmark.Phase;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Says how a user's benchmarks were measured, and why. */
public final class ApproachText {
    private ApproachText() {}

    /** For a column. Empty for a hash. */
    public static String of(Sample sample) {
        return sample.approach().map(ApproachText::of).orElse("");
    }

    /** As in {@code alone: starts cold}. */
    public static String of(Approach approach) {
        return approach.manner().id() + ": " + approach.reason().words();
    }

    /** What the words in that column mean. */
    public static String legend(List<Sample> samples) {
        return samples.stream()
                .flatMap(sample -> sample.approach().stream())
                .map(Approach::manner)
                .distinct()
                .sorted()
                .map(Manner::meaning)
                .collect(Collectors.joining(" "));
    }

    /** A sentence or two for each set of lengths, with the cells that had it unless all did. */
    public static List<String> lengths(List<Sample> samples, Function<Sample, String> name) {
        Map<String, List<Sample>> byText = Groups.by(
                samples.stream()
                        .filter(sample ->
                                sample.approach().isPresent() && !sample.cell().isMember())
                        .toList(),
                sample -> lengths(sample.approach().orElseThrow()));
        return byText.entrySet().stream()
                .map(entry -> (byText.size() == 1
                                ? ""
                                : Words.and(entry.getValue().stream()
                                                .map(name)
                                                .distinct()
                                                .toList()) + ": ")
                        + entry.getKey())
                .toList();
    }

    private static String lengths(Approach approach) {
        Lengths whole = approach.whole();
        return approach.manner() == Manner.SHORT
                ? "A first fork was watched for " + lengths(whole) + " Forks with " + phase(approach.warmup())
                        + " of warm-up and " + phase(approach.measurement())
                        + " of measuring gave its answer, and stand in for it."
                : "Each fork had " + lengths(whole);
    }

    /** As in {@code 5 x 1 s of warm-up and 5 x 1 s of measuring, as declared.} */
    public static String lengths(Lengths whole) {
        String warmup = origin(whole.warmup(), whole.declaredWarmup());
        String measurement = origin(whole.measurement(), whole.declaredMeasurement());
        boolean alike = warmup.equals(measurement);
        return (whole.warmup().iterations() == 0 ? "no warm-up" : phase(whole.warmup()) + " of warm-up")
                + (alike ? "" : " (" + warmup + ")") + " and " + phase(whole.measurement()) + " of measuring ("
                + measurement + ").";
    }

    private static String origin(Phase used, @Nullable Phase declared) {
        if (declared == null) {
            return "none is declared";
        }
        if (used.equals(declared)) {
            return "as declared";
        }
        return (used.iterations() == 0 || used.totalNanos() < declared.totalNanos() ? "cut from" : "in place of")
                + " the declared " + phase(declared);
    }

    private static String phase(Phase phase) {
        if (phase.iterations() == 0) {
            return "0";
        }
        if (phase.nanos() == 0) {
            return Words.count(phase.iterations(), "shot")
                    + (phase.batch() > 1 ? " of " + phase.batch() + " calls" : "");
        }
        Numbers.TimeUnit unit = Numbers.TimeUnit.fitting((double) phase.nanos());
        return (phase.iterations() > 1 ? phase.iterations() + " x " : "")
                + Numbers.tick((double) phase.nanos() / unit.nanos()) + " " + unit.symbol();
    }
}
