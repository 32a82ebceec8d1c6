package hashbench.report;

import hashbench.report.Chart.Bar;
import hashbench.report.Document.Block;
import hashbench.report.Document.Prominence;
import hashbench.report.Document.Section;
import hashbench.report.Document.Text;
import hashbench.report.Numbers.TimeUnit;
import hashbench.report.Table.Column;
import hashbench.result.Axis;
import hashbench.result.Key;
import hashbench.result.Metric;
import hashbench.result.Sample;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** A ranking as a table and a bar chart. */
final class RankingSection {
    private static final int MAX_BARS = 60;

    private RankingSection() {}

    static Section of(Ranking ranking, Key baselineFilter, Labels labels, Prominence prominence) {
        List<Sample> samples = ranking.samples();
        Sample baseline = ranking.baseline(baselineFilter);
        List<Block> blocks = new ArrayList<>();
        if (prominence != Prominence.FOLDED) {
            blocks.add(bars("ranking", ": " + labels.of(ranking.where()), samples, ranking::name, labels));
        }
        blocks.add(table(ranking, baseline));
        blocks.add(new Text(Labels.versions(samples) + "." + howCompared(samples, baseline)));
        blocks.addAll(Entries.legend(samples, ""));
        return new Section("Ranking: " + labels.of(ranking.where()), prominence, blocks);
    }

    private static Table table(Ranking ranking, Sample baseline) {
        List<Sample> rows = ranking.samples();
        Work work = Work.of(rows);
        TimeUnit unit = TimeUnit.fitting(rows.get(rows.size() - 1).mean(Metric.TIME));
        return new Table(List.of(
                Column.numbers("#", rows, sample -> Integer.toString(rows.indexOf(sample) + 1)),
                Column.text(ranking.axes().contains(Axis.ALGORITHM) ? "Hash" : "Cell", rows, ranking::name),
                Column.numbers("Time/" + work.noun(), rows, sample -> unit.format(sample.mean(Metric.TIME))),
                Column.numbers(
                        "95% interval",
                        rows,
                        sample -> Numbers.interval(
                                unit.convert(sample.estimate(Metric.TIME).orElseThrow()))),
                Column.numbers(
                        Labels.capitalised(work.speedUnit()), rows, sample -> Numbers.round(sample.mean(work.speed()))),
                Column.numbers(
                        Labels.capitalised(work.speedName()) + " ratio",
                        rows,
                        sample -> rows.size() == 1
                                ? ""
                                : sample.equals(baseline) ? "baseline" : Numbers.ratio(sample.speedOver(baseline))),
                Column.numbers("Allocation", rows, Entries::allocation),
                Column.text("Doubts", rows, Entries::doubts)));
    }

    private static String howCompared(List<Sample> samples, Sample baseline) {
        if (samples.size() == 1) {
            return "";
        }
        return samples.stream().allMatch(baseline::tookTurnsWith)
                ? " The cells took turns, so the ratios are steadier than the times."
                : " Not all cells took turns with the baseline, so the machine's drift is in their ratios.";
    }

    /** One bar for each sample, in the given order. */
    static Chart bars(String kind, String about, List<Sample> samples, Function<Sample, String> name, Labels labels) {
        Work work = Work.of(samples);
        Metric metric = work.speed();
        List<Bar> bars = samples.stream()
                .limit(MAX_BARS)
                .map(sample -> new Bar(
                        name.apply(sample) + Entries.star(sample),
                        labels.algorithm(sample.cell()).number(),
                        sample.estimate(metric).orElseThrow(),
                        Arrays.stream(sample.values(metric)).boxed().toList()))
                .toList();
        boolean starred = samples.stream().anyMatch(sample -> !sample.doubts().isEmpty());
        return new Chart.Bars(
                kind,
                Labels.capitalised(work.speedName()) + about,
                (bars.size() < samples.size() ? "The first " + MAX_BARS + " cells. " : "")
                        + "Bars: mean. Lines: 95% interval. Dots: forks. "
                        + (starred ? "*: in doubt, see the table. " : "") + Labels.versions(samples) + ".",
                work.speedUnit() + " (more is faster)",
                bars,
                List.of());
    }
}
