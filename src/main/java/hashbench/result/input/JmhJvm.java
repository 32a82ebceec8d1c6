package hashbench.result.input;

import hashbench.result.JmhRow;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What a JMH file says of the JVM behind a row. What it does not say is empty. */
record JmhJvm(String jdkVersion, String vmName, String vmVersion, List<String> flags) {
    static final JmhJvm UNKNOWN = new JmhJvm("", "", "", List.of());

    /** Any other value may hold a path or a password. */
    private static final Pattern HARMLESS = Pattern.compile("-D[\\w.-]+(=(true|false|\\d{1,4}))?|-(?!D)[\\w:+=.,-]+");

    String name() {
        return (vmName + " " + jdkVersion).strip();
    }

    /** What may tell its row from another, the likeliest first. No parameter can have these names. */
    Map<String, String> axes(Set<String> flagsOfAllRows) {
        String own = flags.stream()
                .filter(flag -> !flagsOfAllRows.contains(flag))
                .map(JmhJvm::shown)
                .distinct()
                .sorted()
                .collect(Collectors.joining(" "));
        Map<String, String> axes = new LinkedHashMap<>();
        axes.put(JmhRow.JDK_VERSION, jdkVersion);
        axes.put("vm-name", vmName);
        axes.put("vm-version", vmVersion);
        axes.put("jvm-flags", own.isEmpty() ? "none" : own);
        return axes;
    }

    private static String shown(String flag) {
        return HARMLESS.matcher(flag).matches()
                ? flag
                : flag.replaceFirst("(?s)^(-XX:\\w*|-[\\w.-]*)?.*", "$1") + "#"
                        + Integer.toHexString(flag.hashCode() & 0xFFFF);
    }
}
