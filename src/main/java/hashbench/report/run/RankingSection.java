package hashbench.report.run;

import hashbench.report.document.Chart;
import hashbench.report.document.Numbers;
import hashbench.report.document.Section;
import hashbench.report.document.Table;
import hashbench.report.document.Unit;
import hashbench.report.grid.CellText;
import hashbench.report.grid.Gauge;
import hashbench.report.grid.Grid;
import hashbench.report.grid.GridCharts;
import hashbench.report.grid.Labels;
import hashbench.report.grid.Ratios;
import hashbench.report.grid.WorkUnit;
import hashbench.result.Axis;
import hashbench.result.Key;
import hashbench.result.Metric;
import hashbench.result.Sample;
import hashbench.support.Words;
import java.util.List;
import java.util.Optional;

/** A ranking as a table and a bar chart. */
final class RankingSection {

    private RankingSection() {}

    static void addTable(Section section, Ranking ranking, Key baselineFilter) {
        List<Sample> samples = ranking.samples();
        Sample baseline = ranking.baseline(baselineFilter);
        Ratios.addSpeeds(section, samples, any -> Optional.of(baseline));
        section.add(table(ranking, baseline))
                .text(howCompared(samples, baseline))
                .notes(Labels.versionNotes(samples))
                .notes(CellText.legend(samples, ""));
    }

    private static Table table(Ranking ranking, Sample baseline) {
        List<Sample> rows = ranking.samples();
        WorkUnit work = WorkUnit.of(rows);
        Unit unit = Unit.ofTime(rows.get(rows.size() - 1).mean(Metric.TIME));
        return Table.over(rows)
                .numbers("#", sample -> Integer.toString(rows.indexOf(sample) + 1))
                .text(ranking.axes().contains(Axis.ALGORITHM) ? "Hash" : "What", ranking::name)
                .numbers("Time/" + work.noun(), sample -> unit.format(sample.mean(Metric.TIME)))
                .numbers(
                        "95% interval",
                        sample -> Numbers.interval(
                                unit.convert(sample.estimate(Metric.TIME).orElseThrow())))
                .numbers(Words.capitalised(work.speedUnit()), sample -> Numbers.round(sample.mean(work.speed())))
                .numbers(
                        Words.capitalised(work.speedName()) + " ratio",
                        sample -> rows.size() == 1
                                ? ""
                                : sample.equals(baseline) ? "baseline" : Numbers.ratio(sample.speedOver(baseline)))
                .numbers("Allocation", CellText::allocation)
                .text("Doubts", CellText::doubts)
                .build();
    }

    private static String howCompared(List<Sample> samples, Sample baseline) {
        return samples.size() == 1 || samples.stream().allMatch(baseline::tookTurnsWith)
                ? ""
                : "Not all of these took turns with the baseline, so changes in the machine's speed are in their ratios.";
    }

    static List<Chart> ratios(String about, Ranking ranking, Key baselineFilter) {
        Sample baseline = ranking.baseline(baselineFilter);
        return Ratios.chart(
                "Speed over " + ranking.name(baseline) + about,
                ranking.samples(),
                any -> Optional.of(baseline),
                ranking::name);
    }

    /** Of the speed that suits the cells. {@code about} follows its name in the title. */
    static List<Chart> bars(String kind, String about, Grid grid) {
        WorkUnit work = WorkUnit.of(grid.cells());
        return new GridCharts(grid, kind, Words.capitalised(work.speedName()) + about)
                .bars(Gauge.of(work.speedUnit() + " (more is faster)", work.speed(), 1));
    }
}
