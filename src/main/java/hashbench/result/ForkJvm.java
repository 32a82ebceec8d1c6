package hashbench.result;

import java.util.List;
import java.util.Map;

/**
 * What a fork said of itself, from inside.
 *
 * @param version the JVM's name and version
 * @param providerVersion the library that did the hashing
 * @param blackhole how JMH kept results alive: {@code compiler} or {@code full}
 * @param intrinsics for each of HotSpot's switches for hash intrinsics, whether it was on
 */
public record ForkJvm(
        String version,
        String providerVersion,
        List<String> flags,
        String blackhole,
        Map<String, Boolean> intrinsics) {}
