package hashbench.report.grid;

import hashbench.report.document.Numbers;
import hashbench.result.Estimate;
import java.util.List;
import java.util.Optional;

/** The figure that a grid shows of each cell, in one unit. */
public interface Gauge<T> {
    /** A figure from a paper, to stand beside ours. */
    record Reference(String source, double value) {}

    /** With the unit. */
    String label();

    Optional<Estimate> estimate(T cell);

    /** The values behind the estimate. */
    default List<Double> forks(T cell) {
        return List.of();
    }

    /** How it reads in a table. */
    default String entry(T cell) {
        return estimate(cell).map(Numbers::withMargin).orElse(CellText.UNAVAILABLE);
    }

    default List<Reference> published(T cell) {
        return List.of();
    }
}
