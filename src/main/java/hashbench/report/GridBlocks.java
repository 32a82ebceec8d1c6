package hashbench.report;

import hashbench.report.Chart.Line;
import hashbench.report.Chart.Point;
import hashbench.report.Chart.XAxis;
import hashbench.report.Chart.YAxis;
import hashbench.report.Document.Block;
import hashbench.report.Document.Text;
import hashbench.report.Table.Column;
import hashbench.report.View.Grid;
import hashbench.result.Estimate;
import hashbench.result.Key;
import hashbench.result.Sample;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Draws a grid as tables and as line charts, cut into pieces that stay readable however many series it has. */
record GridBlocks(Grid grid, Labels labels) {
    /** In characters. */
    private static final int TABLE_WIDTH = 100;

    private static final int ENTRY_WIDTH = 14;
    private static final int MAX_LINES = 10;

    /** Ends with a line that says what the entries are. */
    List<Block> tables(String meaning, Function<Sample, String> entry) {
        List<Block> blocks = new ArrayList<>();
        List<Key> rows = grid.rows();
        int widest = grid.series().stream()
                .mapToInt(series -> labels.of(series).length())
                .max()
                .orElse(0);
        for (List<Key> piece : pieces(grid.series(), Math.max(1, TABLE_WIDTH / Math.max(widest, ENTRY_WIDTH)))) {
            List<Column> columns = new ArrayList<>();
            columns.add(Column.text(Labels.heading(rowAxis()), rows, row -> labels.value(row, rowAxis())));
            piece.forEach(series -> columns.add(Column.numbers(
                    labels.of(series),
                    rows,
                    row -> grid.at(row, series)
                            .map(sample -> entry.apply(sample) + Entries.star(sample))
                            .orElse("-"))));
            blocks.add(new Table(columns));
        }
        blocks.add(new Text(meaning + " " + Labels.versions(grid.samples()) + "."));
        blocks.addAll(Entries.legend(grid.samples(), "* "));
        return blocks;
    }

    /** The row axis must hold numbers. {@code guides} are drawn in every chart, behind the series. */
    List<Block> charts(
            String title, boolean logarithmicX, YAxis y, Function<Sample, Estimate> value, List<Line> guides) {
        XAxis x = new XAxis(
                Labels.heading(rowAxis()),
                logarithmicX,
                grid.rows().stream().map(row -> (double) row.number(rowAxis())).toList(),
                Labels.ticks(rowAxis()));
        List<Block> charts = new ArrayList<>();
        List<List<Key>> pieces = pieces(grid.series(), MAX_LINES);
        for (List<Key> piece : pieces) {
            List<Line> lines = new ArrayList<>(guides);
            piece.forEach(series -> lines.add(line(series, value)));
            String part = pieces.size() == 1 ? "" : " (" + (charts.size() + 1) + " of " + pieces.size() + ")";
            List<Sample> shown = piece.stream()
                    .flatMap(series -> grid.along(series).stream())
                    .toList();
            String doubt = shown.stream().anyMatch(sample -> !sample.doubts().isEmpty())
                    ? "Some points are in doubt, see the table. "
                    : "";
            charts.add(new Chart.Lines(
                    rowAxis(),
                    title + part,
                    "Upright lines: 95% interval. " + doubt + Labels.versions(shown) + ".",
                    x,
                    y,
                    lines));
        }
        return charts;
    }

    private Line line(Key series, Function<Sample, Estimate> value) {
        List<Point> points = grid.along(series).stream()
                .map(sample -> new Point((double) sample.cell().number(rowAxis()), value.apply(sample)))
                .toList();
        return new Line(labels.of(series), labels.algorithm(series).number(), labels.variant(series), points);
    }

    private String rowAxis() {
        return grid.view().rowAxes().get(0);
    }

    /** As few pieces as possible, and of even length. */
    private static <T> List<List<T>> pieces(List<T> all, int most) {
        int count = (all.size() + most - 1) / most;
        return IntStream.range(0, count)
                .mapToObj(i -> all.subList(i * all.size() / count, (i + 1) * all.size() / count))
                .toList();
    }
}
