package hashbench.report;

import hashbench.result.Key;
import hashbench.result.Sample;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A way of laying out cells. An axis that varies and is not placed makes separate grids; it is never averaged away. */
record View(List<String> rowAxes, List<String> seriesAxes) {
    List<Grid> grids(List<Sample> samples) {
        return samples.stream()
                .collect(Collectors.groupingBy(
                        sample -> sample.cell().without(rowAxes).without(seriesAxes),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .entrySet()
                .stream()
                .map(entry -> new Grid(this, entry.getKey(), entry.getValue()))
                .toList();
    }

    /** The cells that share all other axes, whose values are {@code where}. A table and its chart draw the same grid. */
    record Grid(View view, Key where, List<Sample> samples) {
        List<Key> rows() {
            return keys(view.rowAxes());
        }

        List<Key> series() {
            return keys(view.seriesAxes());
        }

        private List<Key> keys(List<String> axes) {
            return samples.stream()
                    .map(sample -> sample.cell().only(axes))
                    .distinct()
                    .toList();
        }

        /** The samples of one row, or of one series. */
        List<Sample> along(Key rowOrSeries) {
            return samples.stream()
                    .filter(sample -> sample.cell().matches(rowOrSeries))
                    .toList();
        }

        Optional<Sample> at(Key row, Key series) {
            return along(row).stream()
                    .filter(sample -> sample.cell().matches(series))
                    .findFirst();
        }
    }
}
