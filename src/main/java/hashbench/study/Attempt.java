package hashbench.study;

import hashbench.result.Host;
import hashbench.result.Run;
import hashbench.result.StudyPart;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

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

    public List<Observation> observations() {
        return runs.stream()
                .flatMap(run -> Observation.allOf(run, partOf(run).part()).stream())
                .toList();
    }

    /** One for each claim, in the file's order. */
    public List<Judgement> judgements() {
        ClaimJudge judge = new ClaimJudge(this);
        return study.claims().stream().map(judge::judge).toList();
    }
}
