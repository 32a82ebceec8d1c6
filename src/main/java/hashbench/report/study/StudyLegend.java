package hashbench.report.study;

import hashbench.report.document.Words;
import hashbench.report.grid.Grid;
import hashbench.report.grid.Legend;
import hashbench.report.run.Labels;
import hashbench.result.Axis;
import hashbench.result.Key;
import hashbench.result.Sample;
import hashbench.result.StudyPart;
import hashbench.study.Observation;
import hashbench.study.Selector;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Names the cells of a study, which may come from several of its parts. */
final class StudyLegend implements Legend<Observation> {
    static final StudyLegend ONLY = new StudyLegend();

    /** Where they are not on the rows or the series, a caption names them. */
    private static final List<String> TOLD =
            List.of(Axis.ALGORITHM, Axis.PROVIDER, Axis.WORKLOAD, Axis.SIZE, Axis.PAYLOAD, Axis.LOOPS, Axis.THREADS);

    private StudyLegend() {}

    static List<String> varyingIn(List<Observation> cells) {
        return Axis.varyingIn(cells.stream().map(Observation::cell).toList(), Selector.AXES);
    }

    @Override
    public Key key(Observation cell) {
        return cell.cell();
    }

    @Override
    public String name(Observation observation, List<String> axes) {
        Key cell = observation.cell().only(axes);
        return Words.joined(": ", cell.get(StudyPart.AXIS), new Labels(observation.run(), axes).of(cell));
    }

    @Override
    public OptionalInt colour(Observation cell) {
        return OptionalInt.of(
                new Labels(cell.run(), List.of()).algorithm(cell.cell()).number());
    }

    @Override
    public Optional<Sample> sample(Observation cell) {
        return cell.sample();
    }

    /** What the cells share. */
    @Override
    public String caption(Grid<Observation> shown) {
        Observation first = shown.cells().get(0);
        String facts = new Labels(first.run(), List.of()).of(shown.where().only(TOLD));
        return facts.isEmpty() ? "" : facts + ".";
    }

    @Override
    public List<String> notes(Grid<Observation> shown) {
        return Labels.versionNotes(shown.samples());
    }
}
