package hashbench.result;

import org.jspecify.annotations.Nullable;

/**
 * How every cell of a run is measured.
 *
 * @param forks the rounds, each of which has one fork of every cell
 * @param timeNanos the measured time per fork; null when the cells have a loop count
 * @param warmupNanos null when warm-up is automatic
 * @param counters whether hardware counters were asked for
 * @param baseline selects the cell that a ranking's ratios refer to; empty for its first cell
 */
public record Settings(
        int forks,
        Schedule schedule,
        @Nullable Long timeNanos,
        @Nullable Long warmupNanos,
        long seed,
        boolean counters,
        Key baseline) {}
