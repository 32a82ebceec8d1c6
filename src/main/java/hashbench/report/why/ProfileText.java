package hashbench.report.why;

import hashbench.result.Profile;
import hashbench.result.Profile.Site;
import hashbench.result.Sample;
import hashbench.support.Names;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How a profile reads. */
public final class ProfileText {
    private static final String LIMITS =
            "These are samples from an extra fork, so small shares are chance. The tables cannot see time inside an intrinsic (the"
                    + " JVM's own machine code for a method, such as SHA-256), in native code, in the collector or spent waiting.";

    private static final String FILES =
            "The findings are in findings.csv, flame graphs in flame/, and machine code in asm/.";

    /** The recorder always misses a few samples. */
    private static final double FEWEST_SEEN = 0.5;

    private static final Map<String, String> PRIMITIVES = Map.of(
            "B", "byte", "C", "char", "D", "double", "F", "float", "I", "int", "J", "long", "S", "short", "Z",
            "boolean");

    private ProfileText() {}

    /** What a reader must know of these cells' profiles. */
    public static String about(List<Sample> samples) {
        return samples.stream().anyMatch(sample -> sample.insight().isPresent()) ? LIMITS + " " + FILES : LIMITS;
    }

    /** As in {@code ArrayList.grow, from Sorting.merge}. */
    public static String method(Site site) {
        return Stream.concat(Stream.of(site.method()), site.callers().stream())
                .map(ProfileText::brief)
                .collect(Collectors.joining(", from "));
    }

    /** As Java spells it, such as {@code long[]}. */
    static String type(String type) {
        String element = type.replaceFirst("^\\[+", "");
        int dimensions = type.length() - element.length();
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
