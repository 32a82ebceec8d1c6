package hashbench.result.benchmark;

import org.jspecify.annotations.Nullable;

/**
 * What a whole fork of a benchmark does: what its author declared, unless the user said otherwise or nothing is declared.
 *
 * @param declaredWarmup null if the author left it open
 * @param declaredMeasurement the same
 */
public record Lengths(
        Phase warmup,
        Phase measurement,
        @Nullable Phase declaredWarmup,
        @Nullable Phase declaredMeasurement) {
    public long totalNanos() {
        return (long) ((double) warmup.totalNanos() + (double) measurement.totalNanos());
    }
}
