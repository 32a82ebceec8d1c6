package hashbench.report.grid;

import hashbench.report.document.Numbers;
import hashbench.report.document.Unit;
import hashbench.result.Sample;
import hashbench.result.benchmark.Approach;
import hashbench.result.benchmark.Lengths;
import hashbench.result.benchmark.Manner;
import hashbench.result.benchmark.Phase;
import hashbench.support.Groups;
import hashbench.support.Words;
import java.util.List;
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
        List<List<Sample>> alike = Groups.of(
                samples.stream()
                        .filter(sample ->
                                sample.approach().isPresent() && !sample.cell().isMember())
                        .toList(),
                sample -> lengths(sample.approach().orElseThrow().whole()));
        return alike.stream()
                .map(some -> (alike.size() == 1
                                ? ""
                                : Words.and(some.stream().map(name).distinct().toList()) + ": ")
                        + lengthsOf(some.stream()
                                .map(sample -> sample.approach().orElseThrow())
                                .toList()))
                .toList();
    }

    private static String lengthsOf(List<Approach> approaches) {
        String whole = lengths(approaches.get(0).whole());
        List<Approach> brief = approaches.stream()
                .filter(approach -> approach.manner() == Manner.SHORT)
                .toList();
        return brief.isEmpty()
                ? "Each fork had " + whole
                : "Each cell was watched for " + whole + " Its short forks, which gave the same answer, had "
                        + range(brief, Approach::warmup) + " of warm-up and " + range(brief, Approach::measurement)
                        + " of measuring.";
    }

    private static String range(List<Approach> approaches, Function<Approach, Phase> part) {
        List<Long> nanos = approaches.stream()
                .map(part)
                .map(Phase::totalNanos)
                .distinct()
                .sorted()
                .toList();
        return time(nanos.get(0)) + (nanos.size() > 1 ? " to " + time(nanos.get(nanos.size() - 1)) : "");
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
        return (phase.iterations() > 1 ? phase.iterations() + " x " : "") + time(phase.nanos());
    }

    private static String time(long nanos) {
        Unit unit = Unit.ofTime((double) nanos);
        return Numbers.tick((double) nanos * unit.factor()) + " " + unit.symbol();
    }
}
