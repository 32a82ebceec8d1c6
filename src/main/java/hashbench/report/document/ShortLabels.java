package hashbench.report.document;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Shortens labels so that they can still be told apart. */
public final class ShortLabels {
    private static final String GAP = "...";

    /** Below this there is no room for a difference and a word before it. */
    private static final int SHORTEST = 16;

    private ShortLabels() {}

    /** From each label to one of at most so many characters. */
    public static Map<String, String> fitting(List<String> labels, int length) {
        Map<String, String> fitted = new HashMap<>();
        labels.stream()
                .distinct()
                .collect(Collectors.groupingBy(label -> StringUtils.abbreviateMiddle(label, GAP, length)))
                .forEach((cut, alike) -> {
                    if (alike.size() == 1 || length < SHORTEST) {
                        alike.forEach(label -> fitted.put(label, cut));
                    } else {
                        fitted.putAll(fromTheirDifference(alike, length));
                    }
                });
        return fitted;
    }

    /** Keeps a little of their start, and goes on with the word in which they differ. */
    private static Map<String, String> fromTheirDifference(List<String> alike, int length) {
        String shared = StringUtils.getCommonPrefix(alike.toArray(String[]::new));
        int from = shared.replaceFirst("[\\w=]{0," + length / 4 + "}$", "").length();
        String head = shared.substring(0, Math.min(from, length / 4)) + GAP;
        Map<String, String> rests =
                fitting(alike.stream().map(label -> label.substring(from)).toList(), length - head.length());
        return alike.stream()
                .collect(Collectors.toMap(label -> label, label -> head + rests.get(label.substring(from))));
    }
}
