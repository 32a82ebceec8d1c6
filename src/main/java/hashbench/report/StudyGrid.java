package hashbench.report;

import hashbench.result.Axis;
import hashbench.result.Estimate;
import hashbench.result.Key;
import hashbench.result.Sample;
import hashbench.result.Statistics;
import hashbench.result.StudyPart;
import hashbench.study.Attempt;
import hashbench.study.Exhibit;
import hashbench.study.Observation;
import hashbench.study.Published;
import hashbench.study.Quantity;
import hashbench.study.Selector;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;

/** The cells of one exhibit, as rows and series. Each row and each series is told by its first cell. */
final class StudyGrid {
    private final Attempt attempt;
    private final List<Observation> cells;
    private final List<String> rowAxes;
    private final List<String> seriesAxes;
    private final Map<List<Key>, Observation> places = new HashMap<>();

    StudyGrid(Attempt attempt, Exhibit exhibit) {
        this.attempt = attempt;
        this.cells = attempt.observations().stream()
                .filter(observation -> observation.hasFigures()
                        && exhibit.cells()
                                .matches(observation.cell(), attempt.host().cores()))
                .toList();
        List<String> varying = varyingIn(cells);
        List<String> rows = exhibit.rows().isEmpty() ? varying : exhibit.rows();
        // A speed belongs to a library as much as to an algorithm, so the provider goes where the algorithm does.
        this.rowAxes = rows.isEmpty() || rows.contains(Axis.ALGORITHM) ? withHash(rows) : rows;
        List<String> series =
                varying.stream().filter(axis -> !rowAxes.contains(axis)).toList();
        this.seriesAxes =
                series.contains(Axis.ALGORITHM) && !rowAxes.contains(Axis.PROVIDER) ? withHash(series) : series;
        cells.forEach(cell -> places.put(place(cell, cell), cell));
    }

    private static List<String> withHash(List<String> axes) {
        return Stream.concat(Stream.of(Axis.ALGORITHM, Axis.PROVIDER), axes.stream())
                .distinct()
                .toList();
    }

    static List<String> varyingIn(List<Observation> cells) {
        return Axis.varyingIn(cells.stream().map(Observation::cell).toList(), Selector.AXES);
    }

    /** The cell's values on these axes, in words. */
    static String name(Observation observation, List<String> axes) {
        Key cell = observation.cell().only(axes);
        return Stream.of(cell.get(StudyPart.AXIS), new Labels(observation.run(), axes).of(cell))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(": "));
    }

    private List<Key> place(Observation row, Observation series) {
        return List.of(row.cell().only(rowAxes), series.cell().only(seriesAxes));
    }

    List<Observation> cells() {
        return cells;
    }

    List<String> rowAxes() {
        return rowAxes;
    }

    List<Observation> rows() {
        return firsts(rowAxes);
    }

    List<Observation> series() {
        return firsts(seriesAxes);
    }

    private List<Observation> firsts(List<String> axes) {
        Set<Key> seen = new HashSet<>();
        return cells.stream()
                .filter(observation -> seen.add(observation.cell().only(axes)))
                .toList();
    }

    Optional<Observation> at(Observation row, Observation series) {
        return Optional.ofNullable(places.get(place(row, series)));
    }

    String rowName(Observation cell) {
        return name(cell, rowAxes);
    }

    /** Empty if there is only one series. */
    String seriesName(Observation cell) {
        return name(cell, seriesAxes);
    }

    String cellName(Observation cell) {
        return name(cell, Stream.concat(rowAxes.stream(), seriesAxes.stream()).toList());
    }

    /** The algorithm's own colour, unless all have the same and colours can tell something else apart. */
    int colour(Observation cell, int index) {
        boolean algorithmsVary = rowAxes.contains(Axis.ALGORITHM) || seriesAxes.contains(Axis.ALGORITHM);
        return algorithmsVary ? colourOfHash(cell) : index;
    }

    static int colourOfHash(Observation cell) {
        return new Labels(cell.run(), List.of()).algorithm(cell.cell()).number();
    }

    List<Published> published(Observation cell, Quantity quantity) {
        return attempt.study().published().stream()
                .filter(figure -> figure.quantity().equals(quantity)
                        && figure.cells().matches(cell.cell(), attempt.host().cores()))
                .toList();
    }

    Unit unit(Quantity quantity) {
        double[] values = cells.stream()
                .flatMapToDouble(cell -> Arrays.stream(quantity.values(cell)))
                .toArray();
        return Unit.fitting(quantity, values.length == 0 ? 1 : StatUtils.percentile(values, 50));
    }

    Optional<Estimate> estimate(Observation cell, Quantity quantity, Unit unit) {
        return quantity.estimate(cell, Statistics.CONFIDENCE).map(estimate -> estimate.times(unit.factor()));
    }

    /** What the cells share, who hashed, and where the published figures are from. */
    String caption(List<Quantity> quantities) {
        List<String> shared = List.of(
                        Axis.ALGORITHM, Axis.PROVIDER, Axis.WORKLOAD, Axis.SIZE, Axis.PAYLOAD, Axis.LOOPS, Axis.THREADS)
                .stream()
                .filter(axis -> !rowAxes.contains(axis) && !seriesAxes.contains(axis))
                .toList();
        Observation first = cells.get(0);
        List<String> sources = cells.stream()
                .flatMap(cell -> quantities.stream().flatMap(quantity -> published(cell, quantity).stream()))
                .map(Published::source)
                .distinct()
                .toList();
        return Stream.of(
                        new Labels(first.run(), List.of()).of(first.cell().only(shared)),
                        Labels.versions(samples()),
                        sources.isEmpty() ? "" : "Published: " + Labels.and(sources) + ", on other hardware")
                .filter(part -> !part.isEmpty())
                .map(part -> part + ".")
                .collect(Collectors.joining(" "));
    }

    List<Sample> samples() {
        return cells.stream().flatMap(cell -> cell.sample().stream()).toList();
    }
}
