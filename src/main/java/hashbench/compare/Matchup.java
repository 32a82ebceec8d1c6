package hashbench.compare;

import hashbench.result.Key;
import hashbench.result.Metric;
import hashbench.result.Sample;
import hashbench.stats.Estimate;
import hashbench.stats.Statistics;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Goes through two sides cell by cell. A verdict needs evidence about the code, so none stands where something else may be the cause. */
final class Matchup {
    private final Side old;
    private final Side current;
    private final boolean inOneRun;
    private final Judge judge;
    private final Map<Key, List<Sample>> oldRepeats;
    private final Map<Key, List<Sample>> newRepeats;

    /** Sides that were measured {@code inOneRun} are compared pair by pair where they took turns. Others are compared by Welch's test. The intervals allow for {@code fewestPairs}, where other ranks have the rest. */
    Matchup(Side old, Side current, boolean inOneRun, double threshold, int fewestPairs) {
        this.old = old;
        this.current = current;
        this.inOneRun = inOneRun;
        this.judge = new Judge(threshold, Statistics.confidenceForEach(Math.max(fewestPairs, (int)
                old.cells().keySet().stream()
                        .filter(current.cells()::containsKey)
                        .count())));
        this.oldRepeats = old.repeats();
        this.newRepeats = current.repeats();
    }

    /** The worst first. */
    List<Change> changes() {
        return Stream.concat(old.keys(), current.keys())
                .distinct()
                .map(cell -> old.at(cell)
                        .flatMap(before -> current.at(cell).map(after -> judged(cell, before, after)))
                        .orElseGet(() -> missing(cell)))
                .sorted(Comparator.comparing(Change::verdict)
                        .thenComparingDouble(change ->
                                -change.timeRatio().map(Estimate::value).orElse(0.0)))
                .toList();
    }

    private Change missing(Key cell) {
        String why = Stream.concat(
                        old.whyMissing(cell, Comparison.OLD).stream(),
                        current.whyMissing(cell, Comparison.NEW).stream())
                .collect(Collectors.joining("; "));
        // In a stored result, a crash looks the same as a deletion.
        Optional<Risk> ifAbsent = inOneRun ? Optional.empty() : Optional.of(Risk.ABSENT);
        Optional<Risk> risk = Stream.of(old, current)
                .flatMap(side -> side.lackOf(cell).flatMap(Side.Lack::risk).stream())
                .filter(Risk.FAILED::equals)
                .findFirst()
                .or(() -> old.at(cell)
                        .flatMap(
                                had -> current.lackOf(cell).map(Side.Lack::risk).orElse(ifAbsent)));
        return new Change(
                cell,
                old.at(cell),
                current.at(cell),
                Verdict.MISSING,
                Optional.empty(),
                OptionalInt.empty(),
                why,
                risk);
    }

    private Change judged(Key cell, Sample before, Sample after) {
        boolean oldBound = old.bounds().contains(before.cell());
        boolean newBound = current.bounds().contains(after.cell());
        Change plain = atFaceValue(cell, before, after);
        Change change =
                oldBound || newBound ? bounded(plain, oldBound, newBound) : unlessRepeated(plain, before, after);
        Estimate ratio = change.timeRatio().orElseThrow();
        return unfairness(before, after)
                .map(why -> change.overruled(
                        Verdict.INCONCLUSIVE,
                        ratio,
                        why,
                        judge.ifSlower(ratio.value(), Risk.UNFAIR).or(change::risk)))
                .orElse(change);
    }

    private Change atFaceValue(Key cell, Sample before, Sample after) {
        return judge.judge(
                cell,
                before,
                after,
                inOneRun ? before.rates().over(after.rates()) : before.logRate().over(after.logRate()));
    }

    private Optional<String> unfairness(Sample before, Sample after) {
        if (old.host() != null && current.host() != null && !old.host().isLike(current.host())) {
            return Optional.of("the two ran on unlike CPUs");
        }
        boolean oldDisturbed = old.disturbed().contains(before.cell());
        boolean newDisturbed = current.disturbed().contains(after.cell());
        String which = oldDisturbed && newDisturbed ? "both sides were" : oldDisturbed ? "old was" : "new was";
        return Optional.of(which + " disturbed by other work").filter(why -> oldDisturbed || newDisturbed);
    }

    private Change unlessRepeated(Change change, Sample before, Sample after) {
        boolean anyPairingAgrees = oldRepeats.getOrDefault(Side.unnumbered(before), List.of()).stream()
                .allMatch(one -> newRepeats.getOrDefault(Side.unnumbered(after), List.of()).stream()
                        .allMatch(other -> (one.equals(before) && other.equals(after))
                                || atFaceValue(change.cell(), one, other).verdict() == change.verdict()));
        double ratio = change.timeRatio().orElseThrow().value();
        return anyPairingAgrees || change.verdict() == Verdict.INCONCLUSIVE
                ? change
                : change.overruled(
                        Verdict.INCONCLUSIVE,
                        Estimate.of(ratio),
                        "a file has this row more than once, and the verdict depends on which is which",
                        judge.ifSlower(ratio, Risk.LOOKS_SLOWER));
    }

    /** A true score lies below its bound, so a verdict stands only if a lower score would strengthen it. */
    private static Change bounded(Change change, boolean old, boolean current) {
        boolean rate = change.before().orElseThrow().metric() == Metric.RATE;
        Verdict possible = rate == current ? Verdict.SLOWER : Verdict.FASTER;
        Estimate ratio = change.timeRatio().orElseThrow();
        String which =
                old && current ? "both scores were" : "the " + (old ? Comparison.OLD : Comparison.NEW) + " score was";
        if (old == current || change.verdict() != possible) {
            return change.overruled(
                    Verdict.INCONCLUSIVE,
                    Estimate.of(ratio.value()),
                    which + " rounded to about 0, so the figures are only bounds. Use -rf json",
                    Optional.of(Risk.NO_FIGURE));
        }
        Estimate.Interval range = ratio.interval().orElseThrow();
        return change.overruled(
                possible,
                Estimate.of(possible == Verdict.SLOWER ? range.low() : range.high()),
                "by at least this much, since " + which + " rounded to about 0",
                Optional.empty());
    }
}
