package hashbench.report.run;

import hashbench.report.document.Chart;
import hashbench.report.document.Numbers;
import hashbench.report.document.Numbers.TimeUnit;
import hashbench.report.document.Page;
import hashbench.report.document.Section;
import hashbench.report.document.Section.Prominence;
import hashbench.report.document.Table;
import hashbench.report.grid.CellText;
import hashbench.report.grid.Gauge;
import hashbench.report.grid.Grid;
import hashbench.report.grid.GridCharts;
import hashbench.report.grid.GridCharts.Spacing;
import hashbench.report.grid.Groups;
import hashbench.report.grid.MetricGauge;
import hashbench.result.Axis;
import hashbench.result.Contests;
import hashbench.result.JmhRow;
import hashbench.result.Key;
import hashbench.result.Metric;
import hashbench.result.Run;
import hashbench.result.Sample;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A user's benchmarks, class by class. Only rivals get a ratio: see {@link Contests}. */
final class BenchmarkSections {
    private static final int MAX_FINDINGS = 4;

    /** More make a page slow, and nobody looks at them. */
    private static final int MAX_CHARTS = 24;

    private static final int FEWEST_POINTS_OF_A_LINE = 3;

    private final Run run;
    private final Labels labels;
    private final Key baseline;
    private final List<Ranking> rankings;
    private final Map<Key, Sample> baselineOf = new HashMap<>();

    BenchmarkSections(Run run, Labels labels) {
        this.run = run;
        this.labels = labels;
        this.baseline = run.setup().settings().baseline();
        Function<Key, Key> contest = Contests.among(run.setup().cells(), baseline);
        this.rankings = Groups.of(run.samples(), sample -> contest.apply(sample.cell())).stream()
                .map(rivals -> new Ranking(rivals, varyingIn(rivals), labels))
                .toList();
        rankings.stream()
                .filter(ranking -> ranking.samples().size() > 1)
                .forEach(ranking ->
                        ranking.samples().forEach(one -> baselineOf.put(one.cell(), ranking.baseline(baseline))));
    }

    List<Ranking> rankings() {
        return rankings;
    }

    void addTo(Page page) {
        List<Ranking> told = rankings.stream()
                .filter(ranking -> ranking.samples().size() > 1 || baselineOf.isEmpty())
                .toList();
        told.stream()
                .limit(MAX_FINDINGS)
                .forEach(ranking -> page.finding(prefix(ranking, told.size()) + ranking.headline(baseline)));
        if (told.size() > MAX_FINDINGS) {
            page.finding("The tables have the other benchmarks.");
        }
        List<List<Sample>> classes = Groups.of(run.samples(), sample -> Contests.classOf(sample.cell()));
        for (int i = 0; i < classes.size(); i++) {
            List<Sample> samples = classes.get(i);
            String name = Contests.classOf(samples.get(0).cell());
            Section section = page.section(name, Prominence.ANSWER)
                    .addAll(i < MAX_CHARTS && samples.size() > 1 ? chart(samples, name) : List.of())
                    .add(table(samples));
            if (i == classes.size() - 1) {
                section.note(legend()).notes(CellText.legend(run.samples(), ""));
            }
        }
    }

    /** Says which of several contests a finding is from. */
    private String prefix(Ranking ranking, int count) {
        String where = labels.of(ranking.where());
        return ranking.samples().size() == 1
                        || where.isEmpty()
                        || (count == 1 && !ranking.where().isBenchmark())
                ? ""
                : "[" + where + "] ";
    }

    private String legend() {
        boolean inTurns = run.samples().stream()
                .allMatch(sample -> sample.tookTurnsWith(baselineOf.getOrDefault(sample.cell(), sample)));
        return "Times and allocation are for one operation."
                + (baselineOf.isEmpty()
                        ? ""
                        : " A speed ratio above 1 is faster than its baseline."
                                + (inTurns
                                        ? ""
                                        : " Some did not take turns with their baseline, so changes in the machine's speed are in their ratios."));
    }

    private Table table(List<Sample> samples) {
        List<Sample> rows = rankings.stream()
                .flatMap(ranking -> samples.stream().filter(ranking.samples()::contains))
                .toList();
        return Table.over(rows)
                .text("Benchmark", this::name)
                .numbers("Time", sample -> Numbers.time(sample.mean(Metric.TIME)))
                .numbers(
                        "95% interval",
                        sample -> Numbers.interval(TimeUnit.fitting(sample.mean(Metric.TIME))
                                .convert(sample.estimate(Metric.TIME).orElseThrow())))
                .numbers("Speed ratio", this::ratio)
                .numbers("Allocation", CellText::allocation)
                .text("Doubts", CellText::doubts)
                .build();
    }

    /** Without its class, which the heading has. */
    private String name(Sample sample) {
        String full = sample.cell().get(JmhRow.BENCHMARK);
        return labels.of(sample.cell().with(JmhRow.BENCHMARK, full.substring(full.lastIndexOf('.') + 1)));
    }

    private String ratio(Sample sample) {
        Sample base = baselineOf.get(sample.cell());
        if (base == null) {
            return "";
        }
        return base.equals(sample) ? "baseline" : Numbers.ratio(sample.speedOver(base));
    }

    /** Lines along a parameter of numbers, where there is one. Otherwise bars. */
    private List<Chart> chart(List<Sample> samples, String name) {
        List<String> axes = varyingIn(samples);
        TimeUnit unit = TimeUnit.fitting(samples.stream()
                .mapToDouble(sample -> sample.mean(Metric.TIME))
                .min()
                .orElseThrow());
        Gauge<Sample> gauge =
                new MetricGauge<>(unit.symbol() + " for one operation (less is faster)", Metric.TIME, 1 / unit.nanos());
        for (String axis : axes) {
            List<String> values = samples.stream()
                    .map(sample -> sample.cell().get(axis))
                    .distinct()
                    .toList();
            if (values.size() >= FEWEST_POINTS_OF_A_LINE
                    && values.stream().allMatch(value -> value.matches("\\d{1,18}"))) {
                List<String> others =
                        axes.stream().filter(other -> !other.equals(axis)).toList();
                return new GridCharts<>(new Grid<>(samples, List.of(axis), others, labels), "time", name)
                        .lines(gauge, Spacing.BY_RANGE, Spacing.BY_RANGE, List.of());
            }
        }
        return new GridCharts<>(new Grid<>(samples, List.of(), axes, labels), "time", name).bars(gauge);
    }

    private static List<String> varyingIn(List<Sample> samples) {
        List<Key> cells = samples.stream().map(Sample::cell).toList();
        return Axis.varyingIn(cells, Axis.allOf(cells));
    }
}
