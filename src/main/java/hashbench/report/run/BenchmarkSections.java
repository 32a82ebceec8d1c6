package hashbench.report.run;

import hashbench.report.document.Chart;
import hashbench.report.document.Numbers;
import hashbench.report.document.Numbers.TimeUnit;
import hashbench.report.document.Page;
import hashbench.report.document.Section;
import hashbench.report.document.Section.Prominence;
import hashbench.report.document.Table;
import hashbench.report.grid.ApproachText;
import hashbench.report.grid.CellText;
import hashbench.report.grid.Gauge;
import hashbench.report.grid.Grid;
import hashbench.report.grid.GridCharts;
import hashbench.report.grid.GridCharts.Spacing;
import hashbench.report.grid.MetricGauge;
import hashbench.report.jmh.JmhLabels;
import hashbench.result.Axis;
import hashbench.result.Contests;
import hashbench.result.JmhRow;
import hashbench.result.JmhUnit;
import hashbench.result.Key;
import hashbench.result.Metric;
import hashbench.result.Run;
import hashbench.result.Sample;
import hashbench.result.Score;
import hashbench.support.Groups;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    private final Function<Key, Key> contest;
    private final List<Ranking> rankings;
    private final Map<Key, Sample> baselineOf = new HashMap<>();

    BenchmarkSections(Run run, Labels labels) {
        this.run = run;
        this.labels = labels;
        this.baseline = run.setup().settings().baseline();
        this.contest = Contests.among(run.setup().cells(), baseline);
        this.rankings = Groups.of(run.samples(), sample -> contest.apply(sample.cell())).stream()
                .map(rivals -> new Ranking(rivals, varyingIn(rivals), labels))
                .toList();
        rankings.stream()
                .filter(ranking -> ranking.samples().size() > 1)
                .forEach(ranking ->
                        ranking.samples().forEach(one -> baselineOf.put(one.cell(), ranking.baseline(baseline))));
    }

    /** Without those of groups' methods, which have no turns of their own. */
    List<Ranking> rankings() {
        return rankings.stream()
                .filter(ranking -> !ranking.samples().get(0).cell().isMember())
                .toList();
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
        List<List<Sample>> classes =
                Groups.of(run.samples(), sample -> List.of(Contests.classOf(sample.cell()), kindOf(sample)));
        for (int i = 0; i < classes.size(); i++) {
            List<Sample> samples = classes.get(i);
            String type = Contests.classOf(samples.get(0).cell());
            boolean split = classes.stream()
                            .filter(other ->
                                    Contests.classOf(other.get(0).cell()).equals(type))
                            .count()
                    > 1;
            String name = split ? type + ": " + JmhLabels.mode(samples.get(0).cell()) : type;
            Section section = page.section(name, Prominence.ANSWER)
                    .addAll(i < MAX_CHARTS && samples.size() > 1 ? chart(samples, name) : List.of())
                    .add(table(samples))
                    .add(secondary(samples));
            if (i == classes.size() - 1) {
                section.note(legend()).notes(CellText.legend(run.samples(), ""));
            }
        }
        page.section("How they were measured", Prominence.ANSWER)
                .text(ApproachText.legend(run.samples()))
                .bullets(ApproachText.lengths(
                        run.samples(), sample -> labels.of(sample.cell().only(List.of(JmhRow.BENCHMARK)))));
    }

    /** Modes that are not rivals do not share a table either. */
    private String kindOf(Sample sample) {
        return contest.apply(sample.cell()).get(JmhRow.MODE);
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
                + (run.overruledAuthors() ? "" : " The score is in the benchmark's own mode and unit, as JMH gives it.")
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
                .text("Mode", sample -> sample.cell().get(JmhRow.MODE))
                .numbers("Score", sample -> sample.score().map(CellText::score).orElse(""))
                .numbers(
                        "95% interval",
                        sample -> sample.score()
                                .map(score -> Numbers.scoreInterval(score.estimate()))
                                .orElse(""))
                .numbers("Time", sample -> Numbers.time(sample.mean(Metric.TIME)))
                .numbers(
                        "95% interval",
                        sample -> sample.score().isPresent()
                                ? ""
                                : Numbers.interval(TimeUnit.fitting(sample.mean(Metric.TIME))
                                        .convert(sample.estimate(Metric.TIME).orElseThrow())))
                .numbers("Speed ratio", this::ratio)
                .numbers("Allocation", CellText::allocation)
                .text("Forks", ApproachText::of)
                .text("Doubts", CellText::doubts)
                .build();
    }

    /** Percentiles and counters. Each is the mean of the forks' own. */
    private Table secondary(List<Sample> samples) {
        record Line(Sample sample, String name, Score score) {}
        List<Line> lines = samples.stream()
                .flatMap(sample -> sample.secondary().entrySet().stream()
                        .map(entry -> new Line(sample, entry.getKey(), entry.getValue())))
                .toList();
        return Table.over(lines)
                .text("Benchmark", line -> name(line.sample()))
                .text("Percentile or counter", Line::name)
                .numbers("Mean of the forks", line -> CellText.score(line.score()))
                .numbers(
                        "95% interval",
                        line -> Numbers.scoreInterval(line.score().estimate()))
                .build();
    }

    /** Without its class, which the heading has. */
    private String name(Sample sample) {
        String full = sample.cell().get(JmhRow.BENCHMARK);
        return labels.of(sample.cell()
                .without(List.of(JmhRow.MODE))
                .with(JmhRow.BENCHMARK, full.substring(full.lastIndexOf('.') + 1)));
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
        Gauge<Sample> gauge = gauge(samples);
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

    /** In the author's mode and unit, if all have the same and its numbers can be read on an axis. */
    private static Gauge<Sample> gauge(List<Sample> samples) {
        List<Score> scores =
                samples.stream().flatMap(sample -> sample.score().stream()).toList();
        List<String> units = scores.stream().map(Score::unit).distinct().toList();
        double largest = scores.stream().mapToDouble(Score::value).max().orElse(0);
        Optional<JmhUnit> own = units.size() == 1 ? JmhUnit.of(units.get(0)) : Optional.empty();
        if (own.isPresent() && own.get().metric() == Metric.RATE) {
            boolean millions = largest >= 1e7;
            return new MetricGauge<>(
                    (millions ? "Million " : "") + units.get(0) + " (more is faster)",
                    Metric.RATE,
                    (millions ? 1e-6 : 1) / own.get().factor());
        }
        if (own.isPresent() && largest >= 0.01 && largest < 1e7) {
            return new MetricGauge<>(
                    units.get(0) + " (less is faster)",
                    Metric.TIME,
                    1 / own.get().factor());
        }
        TimeUnit unit = TimeUnit.fitting(samples.stream()
                .mapToDouble(sample -> sample.mean(Metric.TIME))
                .min()
                .orElseThrow());
        return new MetricGauge<>(unit.symbol() + " for one operation (less is faster)", Metric.TIME, 1 / unit.nanos());
    }

    private static List<String> varyingIn(List<Sample> samples) {
        List<Key> cells = samples.stream().map(Sample::cell).toList();
        return Axis.varyingIn(cells, Axis.allOf(cells));
    }
}
