package hashbench.study;

import hashbench.measure.plan.Cell;
import hashbench.measure.plan.OptionTable;
import hashbench.result.Axis;
import hashbench.result.Fork;
import hashbench.result.ForkValues;
import hashbench.result.Gap;
import hashbench.result.Key;
import hashbench.result.Metric;
import hashbench.result.Run;
import hashbench.result.Sample;
import hashbench.result.Schedule;
import hashbench.result.StudyPart;
import hashbench.result.Tally;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** One planned cell of a study, with whatever was observed of it. Its key names its part too. */
public record Observation(Key cell, Run run, Optional<Sample> sample, Optional<Tally> tally) {
    static List<Observation> allOf(Run run, String part) {
        Map<Key, Sample> samples = run.samples().stream().collect(Collectors.toMap(Sample::cell, sample -> sample));
        Map<Key, Tally> tallies = run.tallies().stream().collect(Collectors.toMap(Tally::cell, tally -> tally));
        return run.setup().cells().stream()
                .map(cell -> new Observation(
                        cell.with(StudyPart.AXIS, part),
                        run,
                        Optional.ofNullable(samples.get(cell)),
                        Optional.ofNullable(tallies.get(cell))))
                .toList();
    }

    /** As the study's file names it, whatever JVM or library the user put in place of the study's own. */
    public Key planned() {
        boolean replaced = Attempt.partOf(run)
                .replacedBy(OptionTable.LIBRARY.name())
                .filter(library -> library.startsWith(cell.get(Axis.PROVIDER) + "="))
                .isPresent();
        return (replaced && tally.isEmpty() ? cell.with(Axis.PROVIDER, StudyPart.REPLACEABLE) : cell)
                .with(Axis.JVM, Cell.DEFAULT);
    }

    public boolean hasFigures() {
        return sample.isPresent() || tally.isPresent();
    }

    Optional<Gap> gap() {
        return run.gaps().stream().filter(gap -> cell.matches(gap.cell())).findFirst();
    }

    /** Whether both were spread over the same stretch of time. If not, a ratio holds drift that its interval does not. */
    public boolean sharedDriftWith(Observation other) {
        BiFunction<Fork, Run, OptionalDouble> time = (fork, own) -> Metric.TIME.of(fork, own.host());
        return of(time, false)
                        .flatMap(ours -> other.of(time, false).map(ours::pairedWith))
                        .orElse(false)
                || (run.id().equals(other.run.id()) && run.setup().settings().schedule() == Schedule.ROUNDS);
    }

    /** Empty for a cell without forks. */
    Optional<ForkValues> of(BiFunction<Fork, Run, OptionalDouble> figure, boolean inverse) {
        return sample.map(found -> ForkValues.of(run.id(), found.forks(), fork -> figure.apply(fork, run), inverse));
    }
}
