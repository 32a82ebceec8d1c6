package hashbench.report;

import hashbench.report.Document.Bullets;
import hashbench.report.Document.Prominence;
import hashbench.report.Document.Section;
import hashbench.report.View.Grid;
import hashbench.result.Axis;
import hashbench.result.Gap;
import hashbench.result.Key;
import hashbench.result.Run;
import hashbench.result.Sample;
import hashbench.result.Setup.JvmInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** Decides what a run's report holds, from the axes that vary in it. */
final class RunReport {
    /** Of each kind of section, this many are shown open. More would bury the answer. */
    private static final int MAX_OPEN = 4;

    private final Run run;
    private final List<Sample> samples;
    private final Labels labels;
    private final Key baseline;
    private final List<String> varying;
    private final Map<String, List<Grid>> gridsByAxis = new HashMap<>();
    private final List<String> findings = new ArrayList<>();
    private final List<Section> sections = new ArrayList<>();
    private final List<Section> folded = new ArrayList<>();

    private RunReport(Run run) {
        this.run = run;
        this.samples = run.samples();
        this.labels = new Labels(run);
        this.baseline = run.setup().settings().baseline();
        this.varying = Axis.varyingIn(samples.stream().map(Sample::cell).toList());
    }

    static Document of(Run run) {
        return new RunReport(run).compose();
    }

    private Document compose() {
        warn();
        if (!samples.isEmpty()) {
            List<Ranking> rankings = rankings();
            addTopics(Axis.SIZE, SizeTopic::of);
            addRankings(rankings);
            addTopics(Axis.LOOPS, LoopsTopic::of);
            addTopics(Axis.THREADS, ScalingTopic::of);
            addTopics(Axis.PROCESSES, ScalingTopic::of);
            addProviders();
            addGaps();
            // A total of several ranks has no turns of its own to show.
            if (run.forks().stream()
                    .anyMatch(fork -> fork.warmup().size() + fork.measured().size() > 1)) {
                sections.add(WarmUpSection.of(rankings.get(rankings.size() - 1), labels));
            }
            sections.add(MetricsSection.of(run, samples, labels));
        } else {
            addGaps();
        }
        sections.addAll(CircumstancesSections.of(run, run.setup().command()));
        sections.addAll(folded);
        if (samples.stream().anyMatch(sample -> !sample.doubts().isEmpty())) {
            findings.add("Some figures are in doubt: see the marks in the tables.");
        }
        return new Document("How fast are these hashes on this JVM?", circumstances(run), findings, sections);
    }

    /** The machine, the JVM and the date, in a line. */
    static String circumstances(Run run) {
        String jvms =
                run.setup().jvms().stream().map(JvmInfo::version).distinct().collect(Collectors.joining(", "));
        return run.host().cpu() + ", " + run.host().cores() + " cores. " + jvms + ". "
                + run.started().replace('T', ' ').replace("Z", " UTC") + ".";
    }

    private void warn() {
        if (!run.complete()) {
            findings.add("This run is incomplete. Finish it with --resume.");
        }
        long failed = run.gaps().stream().filter(Gap::failed).count();
        if (samples.isEmpty()) {
            findings.add("Nothing was measured: see the gaps.");
        } else if (failed > 0) {
            findings.add(failed + " cell(s) failed and are in no ranking: see the gaps.");
        }
    }

    /** Ranks the contenders under each condition. A lone contender is ranked across workloads and payloads instead. */
    private List<Ranking> rankings() {
        List<String> axes = new ArrayList<>(Axis.CONTENDER);
        if (varying.stream().noneMatch(Axis.CONTENDER::contains)) {
            varying.stream()
                    .filter(List.of(Axis.WORKLOAD, Axis.PAYLOAD)::contains)
                    .forEach(axes::add);
        }
        return new View(axes, List.of())
                .grids(samples).stream()
                        .map(grid -> new Ranking(grid.samples(), axes, labels))
                        .toList();
    }

    private void addRankings(List<Ranking> rankings) {
        // Of several loop counts, the longest measurement speaks for all.
        String mostLoops = samples.get(samples.size() - 1).cell().get(Axis.LOOPS);
        List<Ranking> candidates = rankings.stream()
                .filter(ranking -> ranking.where().get(Axis.LOOPS).equals(mostLoops))
                .filter(ranking -> ranking.samples().size() > 1
                        || !isIn(ranking, Axis.SIZE, Axis.LOOPS, Axis.THREADS, Axis.PROCESSES))
                .toList();
        List<Ranking> open = candidates.size() <= MAX_OPEN
                ? candidates
                : candidates.stream()
                        .filter(ranking -> !isIn(ranking, Axis.SIZE))
                        .limit(MAX_OPEN)
                        .toList();
        for (Ranking ranking : open) {
            if (!isIn(ranking, Axis.SIZE)) {
                findings.add(prefix(ranking.where(), candidates.size()) + ranking.headline(baseline));
                findings.addAll(candidates.size() == 1 ? ranking.remarks() : List.of());
            }
            sections.add(RankingSection.of(ranking, baseline, labels, Prominence.ANSWER));
        }
        for (Ranking ranking : rankings) {
            if (!open.contains(ranking) && ranking.samples().size() > 1) {
                folded.add(RankingSection.of(ranking, baseline, labels, Prominence.FOLDED));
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
                rows -> new View(List.of(rows), Axis.CONTENDER)
                        .grids(samples).stream()
                                .filter(grid -> grid.rows().size() > 1)
                                .toList());
    }

    private void addTopics(String axis, BiFunction<Grid, Labels, Topic> topicOf) {
        List<Grid> grids = grids(axis);
        for (int i = 0; i < grids.size(); i++) {
            Topic topic = topicOf.apply(grids.get(i), labels);
            // The last grids have the largest sizes and counts, which are the least noisy.
            if (i >= grids.size() - MAX_OPEN) {
                String prefix = prefix(grids.get(i).where(), grids.size());
                topic.findings().forEach(finding -> findings.add(prefix + finding));
                sections.add(topic.section());
            } else {
                folded.add(topic.section().folded());
            }
        }
    }

    /** Says which of several like sections a finding is from. */
    private String prefix(Key where, int sectionCount) {
        return sectionCount > 1 ? "[" + labels.of(where.only(varying)) + "] " : "";
    }

    private void addProviders() {
        List<Grid> grids = new View(List.of(Axis.ALGORITHM), List.of(Axis.PROVIDER))
                .grids(samples).stream()
                        .filter(grid -> grid.rows().size() > 1
                                && grid.series().size() > 1
                                && grid.samples().size() > grid.rows().size())
                        .toList();
        for (Grid grid : grids.subList(Math.max(0, grids.size() - MAX_OPEN), grids.size())) {
            sections.add(ProviderSection.of(grid, labels));
        }
    }

    private void addGaps() {
        List<String> lines = GapLines.of(run, labels);
        if (!lines.isEmpty()) {
            sections.add(new Section("Gaps", Prominence.ANSWER, List.of(new Bullets(lines))));
        }
    }
}
