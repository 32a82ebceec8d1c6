package hashbench.report.export;

import hashbench.report.document.Chart;
import hashbench.report.document.Table;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The numbers that a chart draws, as CSV, so that anyone can draw it again in their own style. */
public final class ChartData {

    private ChartData() {}

    public static String of(Chart chart) throws IOException {
        if (chart instanceof Chart.Bars bars) {
            return Csv.of(rows(bars));
        }
        if (chart instanceof Chart.HeatMaps maps) {
            return Csv.of(rows(maps));
        }
        return Csv.of(chart instanceof Chart.Dots dots ? rows(dots) : rows((Chart.Lines) chart));
    }

    private static List<List<String>> rows(Chart.Bars chart) {
        return Csv.estimates(
                        Table.over(chart.bars()).text("name", Chart.Bar::label),
                        "value",
                        bar -> Optional.of(bar.estimate()))
                .text("measure", bar -> chart.valueLabel())
                .text("forks", bar -> bar.forks().stream().map(Csv::number).collect(Collectors.joining(" ")))
                .lines();
    }

    private static List<List<String>> rows(Chart.Dots chart) {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("name", "value", "measure")));
        chart.rows()
                .forEach(row -> row.values()
                        .forEach(value -> rows.add(List.of(row.label(), Csv.number(value), chart.valueLabel()))));
        return rows;
    }

    private static List<List<String>> rows(Chart.Lines chart) {
        List<List<String>> rows =
                new ArrayList<>(List.of(List.of("name", "x", "value", "low", "high", "measure", "x-measure")));
        for (Chart.Line line : chart.lines()) {
            for (Chart.Point point : line.points()) {
                List<String> row = new ArrayList<>(List.of(line.label(), Csv.number(point.x())));
                row.addAll(Csv.fields(Optional.of(point.y())));
                row.addAll(List.of(chart.y().label(), chart.x().label()));
                rows.add(row);
            }
        }
        chart.marks()
                .forEach(mark -> rows.add(List.of(
                        mark.label(),
                        Csv.number(mark.x()),
                        "",
                        "",
                        "",
                        "",
                        chart.x().label())));
        return rows;
    }

    /** As the picture has it: a row for each flipped bit of the message, and a column for each bit of the digest. */
    private static List<List<String>> rows(Chart.HeatMaps chart) {
        List<String> heading = new ArrayList<>(List.of("name", "flip"));
        IntStream.range(0, chart.maps().get(0).shares().get(0).size()).forEach(bit -> heading.add("bit-" + bit));
        List<List<String>> rows = new ArrayList<>(List.of(heading));
        // There are few different shares, and a great many pixels.
        Map<Double, String> written = new HashMap<>();
        for (Chart.HeatMap map : chart.maps()) {
            for (int flip = 0; flip < map.shares().size(); flip++) {
                List<String> row = new ArrayList<>(List.of(map.label(), Integer.toString(flip)));
                map.shares().get(flip).forEach(share -> row.add(written.computeIfAbsent(share, Csv::number)));
                rows.add(row);
            }
        }
        return rows;
    }
}
