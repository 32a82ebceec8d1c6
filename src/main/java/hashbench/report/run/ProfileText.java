package hashbench.report.run;

import hashbench.result.Profile;
import hashbench.result.Profile.Site;
import hashbench.support.Names;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How a profile reads. */
public final class ProfileText {
    public static final String LIMITS =
            "These are samples from an extra, warm fork, so small shares are chance. Sampling cannot see"
                    + " time inside an intrinsic (the JVM's own machine code for a method, such as SHA-256), in native code, in the"
                    + " collector or spent waiting. If the JIT has merged two methods, the time may be given to the wrong one.";

    /** The recorder always misses a few samples. */
    private static final double FEWEST_SEEN = 0.5;

    private static final Map<String, String> PRIMITIVES = Map.of(
            "B", "byte", "C", "char", "D", "double", "F", "float", "I", "int", "J", "long", "S", "short", "Z",
            "boolean");

    private ProfileText() {}

    /** As in {@code ArrayList.grow, from Sorting.merge}. */
    public static String method(Site site) {
        return Stream.concat(Stream.of(site.method()), site.callers().stream())
                .map(ProfileText::brief)
                .collect(Collectors.joining(", from "));
    }

    /** As Java spells it, such as {@code long[]}. */
    static String type(Site site) {
        String element = site.type().replaceFirst("^\\[+", "");
        int dimensions = site.type().length() - element.length();
        String name = dimensions == 0 ? element : PRIMITIVES.getOrDefault(element, element.replaceAll("^L|;$", ""));
        return name.substring(name.lastIndexOf('.') + 1) + "[]".repeat(dimensions);
    }

    /** The JIT may merge all of a small benchmark into JMH's generated loop, whose name would only puzzle. */
    public static String brief(String method) {
        return method.endsWith("_jmhStub") ? "JMH's loop" : Names.withoutPackage(method);
    }

    /** Whether the samples stand for the time. If not, their shares would be those of a small rest. */
    public static boolean seesTheTime(Profile profile) {
        return profile.time().total() > 0
                && (double) profile.time().total() >= FEWEST_SEEN * (double) profile.samplesDue();
    }

    static String percent(double share) {
        return Math.round(100 * share) + "%";
    }
}
