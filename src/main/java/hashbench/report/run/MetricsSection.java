package hashbench.report.run;

import hashbench.report.document.Numbers;
import hashbench.report.document.Page;
import hashbench.report.document.Section.Prominence;
import hashbench.report.document.Table;
import hashbench.report.grid.CellText;
import hashbench.report.grid.Labels;
import hashbench.result.Metric;
import hashbench.result.Run;
import hashbench.result.Sample;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Function;

/** Every metric of every cell. */
final class MetricsSection {
    private static final int MAX_OPEN_ROWS = 20;

    private MetricsSection() {}

    static void addTo(Page page, Run run, List<Sample> rows, Labels labels) {
        boolean counters = run.setup().settings().counters();
        Table.Builder<Sample> table = Table.over(rows)
                .text("Cell", sample -> labels.brief(sample.cell()) + CellText.star(sample))
                .numbers("Time/hash", mean(Metric.TIME, Numbers::time))
                .numbers("MB/s", mean(Metric.THROUGHPUT, Numbers::round))
                .numbers("Hashes/s", mean(Metric.RATE, Numbers::round))
                .numbers("Cycles/B (estimate)", mean(Metric.CYCLES_ESTIMATE, Numbers::round))
                .numbers("Allocation", CellText::allocation)
                .numbers("CPU use", mean(Metric.CPU, percent -> Math.round(percent) + "%"))
                .numbers("Peak RSS", mean(Metric.PEAK_RSS, Numbers::bytes));
        if (counters) {
            table.numbers("Cycles/B", mean(Metric.CYCLES, Numbers::round))
                    .numbers("Cache misses/hash", mean(Metric.CACHE_MISSES, Numbers::round))
                    .numbers("J/GB", mean(Metric.ENERGY, Numbers::round));
        }
        page.section(
                        "All metrics",
                        rows.size() > MAX_OPEN_ROWS
                                ? Prominence.FOLDED
                                : counters ? Prominence.ANSWER : Prominence.PAGE)
                .add(table.build())
                .text(
                        "These are means, and summary.csv has their intervals. n/a stands for not available here. The estimate of cycles is time multiplied by the nominal clock."
                                + " CPU use of 100% is one core. Peak RSS is that of the whole JVM with its fixed heap, so compare hashes by allocation."
                                + (counters
                                        ? ""
                                        : " Counted cycles, cache misses and energy were not measured: add --counters."))
                .notes(CellText.legend(rows, "* "));
    }

    private static Function<Sample, String> mean(Metric metric, DoubleFunction<String> format) {
        return sample ->
                sample.estimate(metric).map(mean -> format.apply(mean.value())).orElse(CellText.UNAVAILABLE);
    }
}
