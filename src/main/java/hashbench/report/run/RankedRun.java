package hashbench.report.run;

import hashbench.input.Input;
import hashbench.report.grid.Labels;
import hashbench.result.Axis;
import hashbench.result.Run;
import java.util.ArrayList;
import java.util.List;

/** One run among several, with the rankings that it took part in. */
record RankedRun(String name, Run run, String kindOfMachine, Labels labels, List<Ranking> rankings) {

    static RankedRun of(Input<Run> input) {
        Labels labels = new Labels(input.content());
        List<Ranking> rankings = Ranking.all(input.content().samples(), Axis.CONTENDER, labels);
        return new RankedRun(
                input.name(), input.content(), EnvironmentSections.kindOfMachine(input.content()), labels, rankings);
    }

    /** What a reader should know before trusting its figures. */
    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (!run.complete()) {
            warnings.add("This run is incomplete.");
        }
        run.failures().stream()
                .forEach(gap -> warnings.add(labels.brief(gap.cell()) + " failed: " + gap.reason() + "."));
        run.notes().forEach(note -> warnings.add("Note: " + note));
        return warnings;
    }
}
