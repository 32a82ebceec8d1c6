package hashbench.input;

import hashbench.result.JmhRow;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a JMH file says of the JVM behind a row. What it does not say is empty. */
record JmhJvm(String jdkVersion, String vmName, String vmVersion, List<String> flags) {
    static final JmhJvm UNKNOWN = new JmhJvm("", "", "", List.of());

    String name() {
        return (vmName + " " + jdkVersion).strip();
    }

    /** What may tell its row from another, the likeliest first. No parameter can have these names. {@code shownFlags} has those that not all rows share. */
    Map<String, String> axes(Map<String, String> shownFlags) {
        String own = flags.stream()
                .flatMap(flag -> Stream.ofNullable(shownFlags.get(flag)))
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
}
