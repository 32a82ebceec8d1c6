package hashbench.study;

import hashbench.study.yaml.Place;
import hashbench.support.Keyword;
import java.util.List;
import java.util.Optional;

/**
 * One view of a study's cells. Axes that vary and are not on the rows make the series, so nothing is averaged away.
 *
 * @param rows empty for a row for each cell
 */
public record Exhibit(
        String title,
        List<Layout> layouts,
        List<Quantity> quantities,
        Selector cells,
        List<String> rows,
        Optional<String> note,
        boolean folded,
        Place place) {

    /** The ways of drawing an exhibit. */
    public enum Layout implements Keyword {
        TABLE,
        BARS,
        LINES,
        /** A row for each fork. */
        REPEATS,
        /** Every turn of each cell's first fork. */
        TURNS,
        /** The tables and heat maps of {@code quality}. */
        QUALITY
    }
}
