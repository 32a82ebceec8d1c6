package hashbench.compare;

import hashbench.result.Key;
import hashbench.result.Sample;
import hashbench.stats.Estimate;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * One cell, before and after.
 *
 * @param timeRatio the new time over the old, so above 1 is slower in every mode; empty if the cell is missing
 * @param forksNeeded about how many forks would settle an inconclusive cell, where that can be told
 * @param note why the cell is missing, or what would settle it
 * @param risk empty if it has a verdict, or nothing hints at a regression
 */
public record Change(
        Key cell,
        Optional<Sample> before,
        Optional<Sample> after,
        Verdict verdict,
        Optional<Estimate> timeRatio,
        OptionalInt forksNeeded,
        String note,
        Optional<Risk> risk) {
    /** With another verdict, which more forks would not change. */
    Change overruled(Verdict newVerdict, Estimate ratio, String why, Optional<Risk> newRisk) {
        return new Change(cell, before, after, newVerdict, Optional.of(ratio), OptionalInt.empty(), why, newRisk);
    }

    /** How many JVMs the new code ran in; 0 if that is not known. */
    public int newForks() {
        return after.map(side -> side.main().values().size()).orElse(0);
    }

    /** Those that have figures, the old one first. */
    public List<Sample> sides() {
        return Stream.concat(before.stream(), after.stream()).toList();
    }
}
