package hashbench.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * How every cell of a run is measured.
 *
 * @param forks the rounds, each of which has one fork of every cell. With a goal they are the rounds so far, and a cell may have stopped early
 * @param timeNanos the measured time per fork; null when the cells have a loop count. For benchmarks, the user's length of an iteration, if any
 * @param warmupNanos null when warm-up is automatic, or left to the benchmarks
 * @param counters whether hardware counters were asked for
 * @param baseline selects the cell that a ranking's ratios refer to; empty for its first cell
 * @param goal null if the number of rounds is fixed
 * @param stretched whether a fork of slow operations measures beyond its time, so that it meets their rare costs
 */
@RecordBuilder
public record Settings(
        int forks,
        Schedule schedule,
        @Nullable Long timeNanos,
        @Nullable Long warmupNanos,
        long seed,
        boolean counters,
        Key baseline,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Goal goal,

        @Json.Added boolean stretched)
        implements SettingsBuilder.With {
    /** A stretched fork does this many operations, unless they take longer than {@link #LONGEST_STRETCH_NANOS}. */
    public static final int STRETCH_OPERATIONS = 60;

    public static final long LONGEST_STRETCH_NANOS = 1_000_000_000;

    /** For one fork that is no part of a run. */
    public static Settings once(@Nullable Long timeNanos, @Nullable Long warmupNanos) {
        return new Settings(1, Schedule.SEQUENTIAL, timeNanos, warmupNanos, 0, false, Key.EMPTY, null, false);
    }
}
