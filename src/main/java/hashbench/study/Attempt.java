package hashbench.study;

import hashbench.plan.Cell;
import hashbench.plan.OptionTable;
import hashbench.result.Axis;
import hashbench.result.Fork;
import hashbench.result.Host;
import hashbench.result.Key;
import hashbench.result.Run;
import hashbench.result.Sample;
import hashbench.result.StudyPart;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** One go at a study on one machine: its runs, one for each part that was begun. */
public record Attempt(String name, Study study, List<Run> runs) {

    public static StudyPart partOf(Run run) {
        return Objects.requireNonNull(run.study());
    }

    public Host host() {
        return runs.get(0).host();
    }

    public boolean isFinished() {
        return runs.size() == study.parts().size() && runs.stream().allMatch(Run::complete);
    }

    public int failures() {
        return runs.stream().mapToInt(run -> run.failures().size()).sum();
    }

    /** What {@code --quick} changed. */
    public List<String> thinned() {
        return runs.stream().flatMap(run -> partOf(run).thinned().stream()).toList();
    }

    /** The arguments that put something in place of the study's own. */
    public List<String> replaced() {
        return partOf(runs.get(0)).replaced();
    }

    public Optional<Double> prediction(Claim claim) {
        return Optional.ofNullable(partOf(runs.get(0)).predictions().get(claim.id()));
    }

    /** Every planned cell, with or without figures. Its key names its part too. */
    public List<Sample> samples() {
        List<Sample> all = new ArrayList<>();
        for (Run run : runs) {
            Map<Key, List<Fork>> forks = run.samples().stream().collect(Collectors.toMap(Sample::cell, Sample::forks));
            run.setup()
                    .cells()
                    .forEach(cell -> all.add(Sample.of(
                            run, cell.with(StudyPart.AXIS, partOf(run).part()), forks.getOrDefault(cell, List.of()))));
        }
        return all;
    }

    /** As the study's file names the cell, whatever JVM or library the user put in place of the study's own. */
    public static Key planned(Sample sample) {
        Key cell = sample.cell();
        boolean replaced = partOf(sample.run())
                .replacedBy(OptionTable.LIBRARY.name())
                .filter(library -> library.startsWith(cell.get(Axis.PROVIDER) + "="))
                .isPresent();
        return (replaced && sample.tally().isEmpty() ? cell.with(Axis.PROVIDER, StudyPart.REPLACEABLE) : cell)
                .with(Axis.JVM, Cell.DEFAULT);
    }

    public boolean selects(Selector selector, Sample sample) {
        return selector.matches(planned(sample), host().cores());
    }

    /** One for each claim, in the file's order. */
    public List<Judgement> judgements() {
        ClaimJudge judge = new ClaimJudge(this);
        return study.claims().stream().map(judge::judge).toList();
    }
}
