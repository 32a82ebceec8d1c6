package hashbench.result;

import org.jspecify.annotations.Nullable;

/**
 * The machine, without anything that names it or its user.
 *
 * @param cores those that this process may use, hyper-threads included
 * @param nominalMegahertz null where the system does not tell
 */
public record Host(
        String cpu,
        int cores,
        long memoryBytes,
        String os,
        @Nullable Double nominalMegahertz) {
    /** Whether the two have the same kind and number of processors. Earlier results lack the model after a vague name. */
    public boolean isLike(Host other) {
        return cores == other.cores
                && (cpu.equals(other.cpu) || cpu.startsWith(other.cpu + " (") || other.cpu.startsWith(cpu + " ("));
    }
}
