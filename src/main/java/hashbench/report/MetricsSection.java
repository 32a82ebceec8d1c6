package hashbench.report;

import hashbench.report.Document.Block;
import hashbench.report.Document.Prominence;
import hashbench.report.Document.Section;
import hashbench.report.Document.Text;
import hashbench.report.Table.Column;
import hashbench.result.Metric;
import hashbench.result.Run;
import hashbench.result.Sample;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;

/** Every metric of every cell. */
final class MetricsSection {
    private static final int MAX_OPEN_ROWS = 20;

    private MetricsSection() {}

    static Section of(Run run, List<Sample> rows, Labels labels) {
        boolean counters = run.setup().settings().counters();
        List<Column> columns = new ArrayList<>(List.of(
                Column.text("Cell", rows, sample -> labels.brief(sample.cell()) + Entries.star(sample)),
                column("Time/hash", rows, Metric.TIME, Numbers::time),
                column("MB/s", rows, Metric.THROUGHPUT, Numbers::round),
                column("Hashes/s", rows, Metric.RATE, Numbers::round),
                column("Cycles/B (estimate)", rows, Metric.CYCLES_ESTIMATE, Numbers::round),
                Column.numbers("Allocation", rows, Entries::allocation),
                column("CPU use", rows, Metric.CPU, percent -> Math.round(percent) + "%"),
                column("Peak RSS", rows, Metric.PEAK_RSS, Numbers::bytes)));
        if (counters) {
            columns.add(column("Cycles/B", rows, Metric.CYCLES, Numbers::round));
            columns.add(column("Cache misses/hash", rows, Metric.CACHE_MISSES, Numbers::round));
            columns.add(column("J/GB", rows, Metric.ENERGY, Numbers::round));
        }
        List<Block> blocks = new ArrayList<>(
                List.of(
                        new Table(columns),
                        new Text(
                                "Means; summary.csv has their intervals. n/a: not available here. The estimate of cycles is time multiplied by the nominal clock."
                                        + " CPU use of 100% is one core. Peak RSS is that of the whole JVM with its fixed heap, so compare hashes by allocation."
                                        + (counters
                                                ? ""
                                                : " Counted cycles, cache misses and energy were not measured: add --counters."))));
        blocks.addAll(Entries.legend(rows, "* "));
        Prominence prominence =
                rows.size() > MAX_OPEN_ROWS ? Prominence.FOLDED : counters ? Prominence.ANSWER : Prominence.PAGE;
        return new Section("All metrics", prominence, blocks);
    }

    private static Column column(String heading, List<Sample> rows, Metric metric, DoubleFunction<String> format) {
        return Column.numbers(heading, rows, sample -> Entries.mean(sample, metric, format));
    }
}
