package hashbench.turns;

import hashbench.result.Key;
import hashbench.result.Turn;
import hashbench.result.benchmark.Approach;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What the engine needs to know of a cell to schedule it and to size its turns. An operation is one call of the benchmark
 * method. A unit is what a time is given for, such as one hash: a {@link Turn} counts units.
 *
 * @param contest the same for cells that will be compared, so that they take turns with each other
 * @param batch the units in one thread's operation
 * @param unitsPerOperation the units done when every thread of every process does one operation
 * @param loops the units to measure in each process; empty if a time is measured instead
 * @param threads how many work at once in each process
 * @param needsOneCpu whether one thread does all its work, so that it can stay on one CPU with its rivals
 * @param memoryBytes about how much all its processes hold while they wait for their turn
 * @param coldNanosPerUnit the longest that a unit may take in a new JVM before the fork counts as hung
 * @param approach empty for a benchmark of our own, which the settings say how to measure
 */
@RecordBuilder
public record Load(
        Key cell,
        Key contest,
        int batch,
        long unitsPerOperation,
        OptionalLong loops,
        int threads,
        int processes,
        boolean needsOneCpu,
        long memoryBytes,
        long coldNanosPerUnit,
        Optional<Approach> approach)
        implements LoadBuilder.With {
    public Load inOneProcessByTime() {
        return withProcesses(1)
                .withUnitsPerOperation(unitsPerOperation / processes)
                .withLoops(OptionalLong.empty());
    }

    /** Whether no other fork may be alive beside its own. */
    public boolean needsSolitude() {
        return approach.filter(how -> !how.manner().isInCompany()).isPresent();
    }
}
