package hashbench.report.grid;

import hashbench.report.document.Chart;
import hashbench.report.document.Document.Ratio;
import hashbench.report.document.Section;
import hashbench.result.Sample;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A cell's speed over that of its baseline. Where the two took turns, it is the steadiest figure that we have. */
public final class Ratios {
    private static final int MAX_BARS = 60;

    private Ratios() {}

    private static List<Ratio> of(List<Sample> cells, Function<Sample, Optional<Sample>> baseline) {
        return cells.stream()
                .flatMap(cell -> baseline
                        .apply(cell)
                        .filter(base -> !base.equals(cell))
                        .map(base -> new Ratio(
                                cell, base, WorkUnit.of(cell.cell()).speed().id(), cell.speedOver(base)))
                        .stream())
                .toList();
    }

    /** For {@code ratios.csv}. */
    public static void addSpeeds(Section section, List<Sample> cells, Function<Sample, Optional<Sample>> baseline) {
        section.addAll(of(cells, baseline));
    }

    /** None if no cell has a baseline. */
    public static List<Chart> chart(
            String title,
            List<Sample> cells,
            Function<Sample, Optional<Sample>> baseline,
            Function<Sample, String> name) {
        List<Ratio> ratios = of(cells, baseline).stream().limit(MAX_BARS).toList();
        if (ratios.isEmpty()) {
            return List.of();
        }
        List<String> bases = ratios.stream()
                .map(ratio -> name.apply(ratio.baseline()))
                .distinct()
                .toList();
        return List.of(new Chart.Bars(
                "ratio",
                title,
                "Black lines: 95% interval. Upright line: as fast as "
                        + (bases.size() == 1 ? bases.get(0) : "each one's baseline") + ". "
                        + (ratios.stream().allMatch(Ratio::paired)
                                ? "The two sides of each ratio took turns, so the machine's drift cancels."
                                : "Not all took turns, so the machine's drift is in their ratios."),
                "Speed ratio (more is faster)",
                ratios.stream()
                        .map(ratio -> new Chart.Bar(
                                name.apply(ratio.cell()), CellText.colour(ratio.cell()), ratio.estimate(), List.of()))
                        .toList(),
                List.of(1.0)));
    }
}
