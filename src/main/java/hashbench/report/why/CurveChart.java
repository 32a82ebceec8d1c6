package hashbench.report.why;

import hashbench.report.document.Chart;
import hashbench.report.document.Numbers;
import hashbench.report.document.Unit;
import hashbench.report.grid.CellText;
import hashbench.report.grid.WorkUnit;
import hashbench.result.Sample;
import hashbench.result.why.Curve;
import hashbench.result.why.Insight;
import hashbench.stats.Estimate;
import java.util.List;
import java.util.Optional;

/** The warm-up of a cold JVM, with what happened at its steps. */
public final class CurveChart {
    private CurveChart() {}

    /** Empty unless the cell was measured cold, and profiled. */
    public static Optional<Chart> of(Sample sample, String name) {
        return sample.insight().map(Insight::curve).map(curve -> of(sample, name, curve));
    }

    private static Chart of(Sample sample, String name, Curve curve) {
        Unit unit = Unit.ofTime(curve.points().stream()
                .mapToDouble(Curve.Point::nanosEach)
                .min()
                .orElse(1));
        List<Chart.Point> points = curve.points().stream()
                .map(point ->
                        new Chart.Point((double) point.atNanos() / 1e6, unit.convert(Estimate.of(point.nanosEach()))))
                .toList();
        return new Chart.Lines(
                "steps",
                "Warm-up: " + name,
                "This is an extra fork, and being watched slows its start. Upright lines: when "
                        + ProfileText.brief(curve.method())
                        + ", the busiest method, got the code of C1 (the quick compiler) and of C2 (the thorough one); and any first"
                        + " deoptimisations and garbage collections.",
                new Chart.XAxis("Milliseconds of work", true, List.of(), Numbers::tick),
                new Chart.YAxis(
                        unit.symbol() + " per " + WorkUnit.of(sample.cell()).noun() + " (less is faster)", true),
                List.of(new Chart.Line("measured", CellText.colour(sample), 0, points)),
                curve.steps().stream()
                        .map(step -> new Chart.Mark((double) step.atNanos() / 1e6, label(step.event())))
                        .toList());
    }

    private static String label(Curve.Event event) {
        return event == Curve.Event.C1 || event == Curve.Event.C2 ? event.name() : event.id();
    }
}
