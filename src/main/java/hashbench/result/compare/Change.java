package hashbench.result.compare;

import hashbench.result.Estimate;
import hashbench.result.Key;
import hashbench.result.Measured;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * One cell, before and after.
 *
 * @param timeRatio the new time over the old, so above 1 is slower in every mode; empty if the cell is missing
 * @param forksNeeded about how many forks would settle an inconclusive cell, where that can be told
 * @param note why the cell is missing, or what would settle it
 */
public record Change(
        Key cell,
        Optional<Measured> before,
        Optional<Measured> after,
        Verdict verdict,
        Optional<Estimate> timeRatio,
        OptionalInt forksNeeded,
        String note) {}
