package hashbench.report.run;

import hashbench.report.document.Page;
import hashbench.report.document.Section;
import hashbench.report.document.Section.Prominence;
import hashbench.report.grid.CellText;
import hashbench.report.grid.Grid;
import hashbench.report.grid.GridCharts;
import hashbench.report.grid.GridTables;
import hashbench.report.grid.Labels;
import hashbench.report.why.ProfileSections;
import hashbench.result.Axis;
import hashbench.result.Contests;
import hashbench.result.Key;
import hashbench.result.Run;
import hashbench.result.Sample;
import hashbench.support.Words;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Decides what a run's report holds, from the axes that vary in it. */
public final class RunReport {
    /** Of each kind of section, this many are shown open. More would bury the answer. */
    private static final int MAX_OPEN = 4;

    private final Run run;
    private final List<Sample> samples;
    private final Labels labels;
    private final List<String> varying;
    private final Map<String, List<Grid>> gridsByAxis = new HashMap<>();
    private final Page page;

    private RunReport(Run run) {
        this.run = run;
        this.samples = run.samples();
        this.labels = new Labels(run);
        this.varying = Axis.varyingIn(Sample.cellsOf(samples));
        this.page = new Page(
                "How fast are these " + (run.ofBenchmarks() ? "benchmarks" : "hashes") + " on this JVM?",
                EnvironmentSections.line(run));
    }

    public static Page of(Run run) {
        return new RunReport(run).compose();
    }

    private Page compose() {
        warn();
        List<Ranking> rankings = run.ofBenchmarks() ? addBenchmarks() : addHashes();
        ProfileSections profiles =
                new ProfileSections(samples, sample -> labels.brief(sample.cell()), Baselines.of(run, rankings));
        profiles.addTo(page, true);
        profiles.addCurves(page);
        page.section("JVM settings", Prominence.ANSWER)
                .bullets(Labels.settings(run, run.setup().cells()));
        EnvironmentSections.addPrintouts(page, run, labels);
        page.section("Gaps", Prominence.ANSWER).bullets(GapLines.of(run, labels));
        if (!samples.isEmpty()) {
            addWarmUp(rankings.get(rankings.size() - 1));
        }
        if (!samples.isEmpty() && !run.ofBenchmarks()) {
            MetricsSection.addTo(page, run, samples, labels);
        }
        EnvironmentSections.addTo(page, run, run.setup().command());
        GoalText.finding(run).ifPresent(page::finding);

        if (!CellText.doubtsAmong(samples).isEmpty()) {
            page.finding("Some figures are in doubt: see the marks in the tables.");
        }
        CellText.disturbance(samples).ifPresent(page::finding);
        return page;
    }

    private List<Ranking> addBenchmarks() {
        BenchmarkSections sections = new BenchmarkSections(run, labels);
        sections.addTo(page);
        return sections.rankings();
    }

    private List<Ranking> addHashes() {
        List<Ranking> rankings = Ranking.all(samples, Contests.axesOf(Sample.cellsOf(samples)), labels);
        addTopics(Axis.SIZE, SizeTopic::of);
        addRankings(rankings);
        addTopics(Axis.LOOPS, (grid, names) -> LoopsTopic.of(grid, baseRow(grid), names));
        addTopics(Axis.THREADS, (grid, names) -> ScalingTopic.of(grid, baseRow(grid), names));
        addTopics(Axis.PROCESSES, (grid, names) -> ScalingTopic.of(grid, baseRow(grid), names));
        addProviders();
        if (varying.contains(Axis.ALGORITHM)
                && samples.stream()
                        .allMatch(sample -> sample.cell().get(Axis.PROVIDER).equals("bc"))) {
            page.advise("These are all from Bouncy Castle. Add -p all to try other libraries: the order may change.");
        }
        return rankings;
    }

    /** The row that {@code --baseline} names, or else the one with the smallest count. */
    private List<Sample> baseRow(Grid grid) {
        Key named = run.setup().settings().baseline().only(grid.rowAxes());
        return grid.rows().stream()
                .filter(row -> row.get(0).cell().matches(named))
                .findFirst()
                .orElse(grid.rows().get(0));
    }

    private void warn() {
        if (!run.complete()) {
            page.finding("This run is incomplete. Finish it with --resume.");
        }
        long failed = run.failures().size();
        if (samples.isEmpty()) {
            page.finding("Nothing was measured: see the gaps.");
        } else if (failed > 0) {
            page.finding(Words.count(failed, "measurement") + " failed, and so no ranking has "
                    + (failed == 1 ? "it" : "them") + ": see the gaps.");
        }
    }

    private void addRankings(List<Ranking> rankings) {
        Key baseline = run.setup().settings().baseline();
        // Of several loop counts, the longest measurement speaks for all.
        List<Ranking> candidates = rankings.stream()
                .filter(ranking -> ranking.where()
                        .get(Axis.LOOPS)
                        .equals(samples.get(samples.size() - 1).cell().get(Axis.LOOPS)))
                .filter(ranking -> ranking.samples().size() > 1
                        || !isIn(ranking, Axis.SIZE, Axis.LOOPS, Axis.THREADS, Axis.PROCESSES))
                .toList();
        List<Ranking> open = candidates.size() <= MAX_OPEN
                ? candidates
                : candidates.stream()
                        .filter(ranking -> !isIn(ranking, Axis.SIZE))
                        .limit(MAX_OPEN)
                        .toList();
        for (Ranking ranking : rankings) {
            String where = labels.of(ranking.where());
            if (open.contains(ranking)) {
                RankingSection.addTable(
                        page.section(
                                        "Ranking: " + where,
                                        isIn(ranking, Axis.SIZE) ? Prominence.PAGE : Prominence.ANSWER)
                                .addAll(RankingSection.bars("ranking", ": " + where, ranking.grid()))
                                .addAll(RankingSection.ratios(": " + where, ranking, baseline)),
                        ranking,
                        baseline);
            } else if (ranking.samples().size() > 1) {
                RankingSection.addTable(page.appendix("Ranking: " + where), ranking, baseline);
            }
            if (open.contains(ranking) && !isIn(ranking, Axis.SIZE)) {
                String prefix = prefix(ranking.where(), candidates.size());
                page.finding(prefix + ranking.headline(baseline));
                ranking.safeChoice().ifPresent(choice -> page.finding(prefix + choice));
                if (candidates.size() == 1) {
                    ranking.remarks().forEach(page::finding);
                }
            }
        }
    }

    /** Whether the ranking's cells also appear in a section over one of these axes. */
    private boolean isIn(Ranking ranking, String... axes) {
        Key cell = ranking.samples().get(0).cell();
        return Arrays.stream(axes).flatMap(axis -> grids(axis).stream()).anyMatch(grid -> cell.matches(grid.where()));
    }

    /** The grids with this axis on their rows and the contenders as series, where there is more than one row. */
    private List<Grid> grids(String axis) {
        return gridsByAxis.computeIfAbsent(
                axis,
                rows -> Grid.all(samples, List.of(rows), Axis.CONTENDER, labels).stream()
                        .filter(grid -> grid.rows().size() > 1)
                        .toList());
    }

    private void addTopics(String axis, BiFunction<Grid, Labels, Page> topicOf) {
        List<Grid> grids = grids(axis);
        for (int i = 0; i < grids.size(); i++) {
            Page topic = topicOf.apply(grids.get(i), labels);
            // The last grids have the largest sizes and counts, which are the least noisy.
            if (i >= grids.size() - MAX_OPEN) {
                page.include(prefix(grids.get(i).where(), grids.size()), topic);
            } else {
                page.includeFolded(title -> title, topic);
            }
        }
    }

    /** Says which of several like sections a finding is from. */
    private String prefix(Key where, int sectionCount) {
        return sectionCount > 1 ? "[" + labels.of(where.only(varying)) + "] " : "";
    }

    /** The same algorithm from different libraries, side by side. */
    private void addProviders() {
        List<Grid> grids = Grid.all(samples, List.of(Axis.ALGORITHM), List.of(Axis.PROVIDER), labels).stream()
                .filter(grid -> grid.rows().size() > 1
                        && grid.cells().size() > grid.rows().size())
                .toList();
        for (Grid grid : grids.subList(Math.max(0, grids.size() - MAX_OPEN), grids.size())) {
            String where = labels.of(grid.where());
            Grid contested = grid.only(
                    grid.rows().stream().filter(rivals -> rivals.size() > 1).toList());
            Section section = page.section("Algorithm by provider: " + where, Prominence.PAGE)
                    .addAll(RankingSection.bars("provider", " by provider: " + where, contested));
            GridTables.addTo(section, grid, SizeTopic.THROUGHPUT, "MB/s");
        }
    }

    private void addWarmUp(Ranking ranking) {
        // A total of several ranks has no turns of its own to show.
        if (run.forks().stream()
                .anyMatch(fork -> fork.warmup().size() + fork.measured().size() > 1)) {
            page.section("Warm-up", Prominence.PAGE)
                    .addAll(new GridCharts(
                                    ranking.grid(),
                                    "warm-up",
                                    Words.joined(": ", "Warm-up", labels.of(ranking.where())))
                            .turns())
                    .text(
                            "A JVM starts slowly and speeds up as it compiles. A line that is level to the right of 0 was measured warm; its spikes are the machine's noise.");
        }
    }
}
