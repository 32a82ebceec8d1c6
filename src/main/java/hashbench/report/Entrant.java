package hashbench.report;

import hashbench.result.Axis;
import hashbench.result.Gap;
import hashbench.result.Run;
import hashbench.result.input.Input;
import java.util.ArrayList;
import java.util.List;

/** One run among several, with the rankings that it took part in. */
record Entrant(String name, Run run, String kindOfMachine, Labels labels, List<Ranking> rankings) {

    static Entrant of(Input<Run> input) {
        Labels labels = new Labels(input.content());
        List<Ranking> rankings = new View(Axis.CONTENDER, List.of())
                .grids(input.content().samples()).stream()
                        .map(grid -> new Ranking(grid.samples(), Axis.CONTENDER, labels))
                        .toList();
        return new Entrant(input.name(), input.content(), kindOfMachine(input.content()), labels, rankings);
    }

    /** As in {@code Apple M1, JDK 17}. Updates of one JDK count as the same. */
    static String kindOfMachine(Run run) {
        List<String> jdks = run.forks().stream()
                .map(fork -> fork.jvm().jdkVersion().replaceFirst("^(\\d+)\\D.*", "$1"))
                .distinct()
                .sorted()
                .toList();
        return run.host().cpu() + (jdks.isEmpty() ? "" : ", JDK " + Labels.and(jdks));
    }

    /** What a reader should know before trusting its figures. */
    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (!run.complete()) {
            warnings.add("This run is incomplete.");
        }
        run.gaps().stream()
                .filter(Gap::failed)
                .forEach(gap -> warnings.add(labels.brief(gap.cell()) + " failed: " + gap.reason() + "."));
        run.notes().forEach(note -> warnings.add("Note: " + note));
        return warnings;
    }
}
