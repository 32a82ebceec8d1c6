package hashbench.result;

import java.util.Arrays;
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
        String version, String providerVersion, List<String> flags, String blackhole, Map<String, Boolean> intrinsics) {

    /** The flag that tells a JVM how many processors it has. The number follows. */
    public static final String PROCESSORS = "-XX:ActiveProcessorCount=";

    /** As in {@code 17.0.15+6}: the first word of {@link #version} that starts like one. */
    public String jdkVersion() {
        return Arrays.stream(version.split(" ", -1))
                .filter(word -> word.matches("\\d+(?!\\d|-Bit).*"))
                .findFirst()
                .orElse(version);
    }

    public boolean hasSha256Intrinsic() {
        return intrinsics.getOrDefault("UseSHA256Intrinsics", false);
    }
}
