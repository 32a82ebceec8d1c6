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
        @Nullable Double nominalMegahertz) {}
