package hashbench.report.run;

import hashbench.input.Input;
import hashbench.report.document.Page;
import hashbench.report.document.Section;
import hashbench.report.document.Section.Prominence;
import hashbench.result.Key;
import hashbench.result.Run;
import hashbench.support.Groups;
import hashbench.support.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Several runs on one page, grouped by CPU and JDK. Each keeps its own figures: nothing is averaged across them. */
final class MultiRunReport {
    /** Up to this many runs each get a chart, and their tables in the terminal. */
    private static final int FEW_RUNS = 4;

    private static final int MAX_OVERVIEWS = 3;
    private static final int MAX_OPEN_RANKINGS = 3;

    private MultiRunReport() {}

    static Page of(List<Input<Run>> inputs) {
        List<RankedRun> runs = inputs.stream()
                .map(RankedRun::of)
                .sorted(Comparator.comparing(RankedRun::kindOfMachine))
                .toList();
        Map<String, List<RankedRun>> kinds = Groups.by(runs, RankedRun::kindOfMachine);
        Page page = new Page(
                "How fast are these hashes on these machines?",
                runs.size() + " runs on " + Words.count(kinds.size(), "combination")
                        + " of CPU and JDK. Nothing is averaged across machines.");
        List<Overview> overviews =
                Overview.all(runs).stream().limit(MAX_OVERVIEWS).toList();
        overviews.forEach(overview -> overview.addTo(page));
        long alone = runs.stream()
                .filter(run -> overviews.stream().noneMatch(overview -> overview.includes(run)))
                .count();
        if (alone > 0) {
            page.finding(
                    overviews.isEmpty()
                            ? "No two runs share a ranking of several hashes, so each is shown on its own."
                            : Words.count(alone, "run") + " measured something else, shown only under the machine.");
        }
        List<String> troubled = runs.stream()
                .filter(one -> !one.run().complete() || !one.run().failures().isEmpty())
                .map(RankedRun::name)
                .toList();
        if (!troubled.isEmpty()) {
            page.finding("These runs are incomplete, or a measurement in them failed: " + Words.and(troubled) + ".");
        }
        boolean few = runs.size() <= FEW_RUNS;
        kinds.forEach((kind, own) -> {
            Section section = page.section(kind, few || overviews.isEmpty() ? Prominence.ANSWER : Prominence.PAGE);
            own.forEach(run -> addRun(page, section, run, few));
        });
        return page;
    }

    private static void addRun(Page page, Section section, RankedRun ranked, boolean withCharts) {
        Run run = ranked.run();
        section.heading(ranked.name())
                .text(EnvironmentSections.line(run) + " " + run.host().os() + ".")
                .bullets(ranked.warnings());
        List<Ranking> rankings = ranked.rankings();
        // The last rankings have the largest sizes and counts, which are the least noisy.
        int firstOpen = Math.max(0, rankings.size() - MAX_OPEN_RANKINGS);
        Section more = page.appendix(ranked.name() + ": " + Words.count(firstOpen, "more ranking"));
        for (int i = 0; i < rankings.size(); i++) {
            addRanking(i < firstOpen ? more : section, ranked, rankings.get(i), withCharts && i >= firstOpen);
        }
    }

    private static void addRanking(Section section, RankedRun ranked, Ranking ranking, boolean withChart) {
        String where = ranked.labels().of(ranking.where());
        Key baseline = ranked.run().setup().settings().baseline();
        section.text(where + ": " + ranking.headline(baseline));
        if (withChart) {
            section.addAll(RankingSection.bars("ranking", ": " + ranked.name() + ", " + where, ranking.grid()));
        }
        RankingSection.addTable(section, ranking, baseline);
    }
}
