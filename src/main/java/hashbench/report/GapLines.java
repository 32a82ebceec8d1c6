package hashbench.report;

import hashbench.result.Axis;
import hashbench.result.Gap;
import hashbench.result.Run;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** Names the cells that have no figures: one line for each reason, since one cause often hits many. */
final class GapLines {
    private static final int MAX_NAMED = 4;

    private GapLines() {}

    static List<String> of(Run run, Labels labels) {
        return run.gaps().stream()
                .collect(Collectors.groupingBy(
                        gap -> (gap.failed() ? "failed: " : "skipped: ") + gap.reason(),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .entrySet()
                .stream()
                .map(entry ->
                        cellsOf(entry.getValue(), labels) + " " + entry.getKey().replaceFirst("\\.$", "") + ".")
                .toList();
    }

    private static String cellsOf(List<Gap> gaps, Labels labels) {
        List<String> names = gaps.stream()
                .map(gap -> gap.failed()
                        ? labels.brief(gap.cell())
                        : labels.of(gap.cell().only(Axis.CONTENDER)))
                .distinct()
                .toList();
        return names.size() <= MAX_NAMED ? Labels.and(names) : names.get(0) + " and " + (names.size() - 1) + " more";
    }
}
