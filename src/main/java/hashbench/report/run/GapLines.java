package hashbench.report.run;

import hashbench.report.grid.Labels;
import hashbench.result.Axis;
import hashbench.result.Gap;
import hashbench.result.Run;
import hashbench.support.Groups;
import hashbench.support.Words;
import java.util.ArrayList;
import java.util.List;

/** Names the cells that have no figures: one line for each reason, since one cause often hits many. */
public final class GapLines {
    private static final int MAX_NAMED = 4;

    private GapLines() {}

    public static List<String> of(Run run, Labels labels) {
        List<String> lines = new ArrayList<>();
        Groups.by(run.gaps(), gap -> (gap.failed() ? "failed: " : "skipped: ") + gap.reason())
                .forEach((reason, gaps) ->
                        lines.add(cellsOf(gaps, labels) + " " + reason.replaceFirst("\\.$", "") + "."));
        return lines;
    }

    private static String cellsOf(List<Gap> gaps, Labels labels) {
        List<String> names = gaps.stream()
                .map(gap -> gap.failed() || gap.cell().isBenchmark()
                        ? labels.brief(gap.cell())
                        : labels.of(gap.cell().only(Axis.CONTENDER)))
                .distinct()
                .toList();
        return names.size() <= MAX_NAMED ? Words.and(names) : names.get(0) + " and " + (names.size() - 1) + " more";
    }
}
