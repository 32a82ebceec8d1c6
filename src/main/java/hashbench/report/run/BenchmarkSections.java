package hashbench.report.run;

import hashbench.report.document.Chart;
import hashbench.report.document.Numbers;
import hashbench.report.document.Page;
import hashbench.report.document.Section;
import hashbench.report.document.Section.Prominence;
import hashbench.report.document.Table;
import hashbench.report.grid.ApproachText;
import hashbench.report.grid.CellText;
import hashbench.report.grid.Gauge;
import hashbench.report.grid.Grid;
import hashbench.report.grid.GridCharts;
import hashbench.report.grid.JmhLabels;
import hashbench.report.grid.Labels;
import hashbench.report.grid.Ratios;
import hashbench.result.Axis;
import hashbench.result.Contests;
import hashbench.result.JmhRow;
import hashbench.result.Key;
import hashbench.result.Metric;
import hashbench.result.Run;
import hashbench.result.Sample;
import hashbench.stats.Series;
import hashbench.support.Groups;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A user's benchmarks, class by class. Only rivals get a ratio: see {@link Contests}. */
final class BenchmarkSections {
    private static final int MAX_FINDINGS = 4;

    /** More make a page slow, and nobody looks at them. */
    private static final int MAX_CHARTS = 24;

    private final Run run;
    private final Labels labels;
    private final Key baseline;
    private final Function<Key, Key> contest;
    private final List<Ranking> rankings;
    private final Map<Sample, Sample> baselineOf;

    BenchmarkSections(Run run, Labels labels) {
        this.run = run;
        this.labels = labels;
        this.baseline = run.setup().settings().baseline();
        this.contest = Contests.among(run.setup().cells(), baseline);
        this.rankings = Groups.of(run.samples(), sample -> contest.apply(sample.cell())).stream()
                .map(rivals -> new Ranking(rivals, Axis.varyingIn(Sample.cellsOf(rivals)), labels))
                .toList();
        this.baselineOf = Baselines.of(run, rankings);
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
            Function<Sample, Optional<Sample>> base = sample -> Optional.ofNullable(baselineOf.get(sample));
            Section section = page.section(name, Prominence.ANSWER);
            Ratios.addSpeeds(section, samples, base);
            section.addAll(i < MAX_CHARTS && samples.size() > 1 ? chart(samples, name) : List.of())
                    .addAll(
                            i < MAX_CHARTS
                                    ? Ratios.chart("Speed over the baseline: " + name, samples, base, this::name)
                                    : List.of())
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
                .allMatch(sample -> sample.tookTurnsWith(baselineOf.getOrDefault(sample, sample)));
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
                                .map(score -> Numbers.scoreInterval(score.mean()))
                                .orElse(""))
                .numbers("Time", sample -> Numbers.time(sample.mean(Metric.TIME)))
                .numbers("95% interval", sample -> sample.score().isPresent() ? "" : CellText.interval(sample))
                .numbers("Speed ratio", this::ratio)
                .numbers("Allocation", CellText::allocation)
                .text("Forks", ApproachText::of)
                .text("Doubts", CellText::doubts)
                .build();
    }

    /** Percentiles and counters. Each is the mean of the forks' own. */
    private Table secondary(List<Sample> samples) {
        record Row(Sample sample, String name, Series score) {}
        List<Row> lines = samples.stream()
                .flatMap(sample -> sample.secondary().entrySet().stream()
                        .map(entry -> new Row(sample, entry.getKey(), entry.getValue())))
                .toList();
        return Table.over(lines)
                .text("Benchmark", line -> name(line.sample()))
                .text("Percentile or counter", Row::name)
                .numbers("Mean of the forks", line -> CellText.score(line.score()))
                .numbers(
                        "95% interval",
                        line -> Numbers.scoreInterval(line.score().mean()))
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
        Sample base = baselineOf.get(sample);
        if (base == null) {
            return "";
        }
        return base.equals(sample) ? "baseline" : Numbers.ratio(sample.speedOver(base));
    }

    private List<Chart> chart(List<Sample> samples, String name) {
        return new GridCharts(Grid.sweeping(samples, labels::of), "time", name)
                .ofBenchmarks(Gauge.ofBenchmarks(samples));
    }
}
