package hashbench.result.compare;

import hashbench.result.Estimate;
import hashbench.result.JmhFile;
import hashbench.result.JmhRow;
import hashbench.result.Key;
import hashbench.result.Measured;
import hashbench.result.Metric;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Judges a row of two JMH files. Its score may have been rounded away, or it may be there several times. */
final class RowJudge {
    private final Set<Measured> oldBounds;
    private final Set<Measured> newBounds;
    private final Map<Key, List<Measured>> oldRepeats;
    private final Map<Key, List<Measured>> newRepeats;

    RowJudge(JmhFile before, JmhFile after) {
        oldBounds = new HashSet<>(before.bounds());
        newBounds = new HashSet<>(after.bounds());
        oldRepeats = extremes(before);
        newRepeats = extremes(after);
    }

    /** The slowest and the fastest of each set of rows that nothing tells apart. */
    private static Map<Key, List<Measured>> extremes(JmhFile file) {
        Comparator<Measured> bySpeed =
                Comparator.comparingDouble(row -> row.logRate().value());
        return file.rows().stream()
                .collect(Collectors.groupingBy(
                        RowJudge::unnumbered,
                        Collectors.teeing(
                                Collectors.<Measured>minBy(bySpeed),
                                Collectors.<Measured>maxBy(bySpeed),
                                (slowest, fastest) -> List.of(slowest.orElseThrow(), fastest.orElseThrow()))));
    }

    private static Key unnumbered(Measured row) {
        return row.cell().without(List.of(JmhRow.REPEAT));
    }

    Change judge(Judge judge, Key cell, Measured before, Measured after) {
        Change change = judge.judgeApart(cell, before, after);
        if (oldBounds.contains(before) || newBounds.contains(after)) {
            return bounded(change, oldBounds.contains(before), newBounds.contains(after));
        }
        boolean anyPairingAgrees = oldRepeats.getOrDefault(unnumbered(before), List.of()).stream()
                .allMatch(old -> newRepeats.getOrDefault(unnumbered(after), List.of()).stream()
                        .allMatch(current -> (old.equals(before) && current.equals(after))
                                || judge.judgeApart(cell, old, current).verdict() == change.verdict()));
        return anyPairingAgrees || change.verdict() == Verdict.INCONCLUSIVE
                ? change
                : altered(
                        change,
                        Verdict.INCONCLUSIVE,
                        change.timeRatio().orElseThrow().value(),
                        "a file has this row more than once, and the verdict depends on which is which",
                        judge.ifSlower(change.timeRatio().orElseThrow().value(), Risk.LOOKS_SLOWER));
    }

    /** A true score lies below its bound, so a verdict stands only if a lower score would strengthen it. */
    private static Change bounded(Change change, boolean old, boolean current) {
        boolean rate = change.before().orElseThrow().metric() == Metric.RATE;
        Verdict possible = rate == current ? Verdict.SLOWER : Verdict.FASTER;
        Estimate ratio = change.timeRatio().orElseThrow();
        String which =
                old && current ? "both scores were" : "the " + (old ? Comparison.OLD : Comparison.NEW) + " score was";
        if (old == current || change.verdict() != possible) {
            return altered(
                    change,
                    Verdict.INCONCLUSIVE,
                    ratio.value(),
                    which + " rounded to about 0, so the figures are only bounds. Use -rf json",
                    Optional.of(Risk.NO_FIGURE));
        }
        Estimate.Interval range = ratio.interval().orElseThrow();
        return altered(
                change,
                possible,
                possible == Verdict.SLOWER ? range.low() : range.high(),
                "by at least this much, since " + which + " rounded to about 0",
                Optional.empty());
    }

    private static Change altered(Change change, Verdict verdict, double ratio, String note, Optional<Risk> risk) {
        return change.overruled(verdict, new Estimate(ratio, Optional.empty()), note, risk);
    }
}
