package hashbench.report;

import hashbench.report.Document.Block;
import hashbench.report.Document.Bullets;
import hashbench.report.Document.Heading;
import hashbench.report.Document.Prominence;
import hashbench.report.Document.Section;
import hashbench.report.Document.Text;
import hashbench.result.Gap;
import hashbench.result.Key;
import hashbench.result.Run;
import hashbench.result.input.Input;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Several runs on one page, grouped by CPU and JDK. Each keeps its own figures: nothing is averaged across them. */
final class ClassReport {
    /** Up to this many runs each get a chart, and their tables in the terminal. */
    private static final int FEW_RUNS = 4;

    private static final int MAX_OVERVIEWS = 3;
    private static final int MAX_OPEN_RANKINGS = 3;

    private final List<Entrant> entrants;
    private final List<Section> sections = new ArrayList<>();
    private final List<Section> folded = new ArrayList<>();

    private ClassReport(List<Input<Run>> runs) {
        entrants = runs.stream()
                .map(Entrant::of)
                .sorted(Comparator.comparing(Entrant::kindOfMachine))
                .toList();
    }

    static Document of(List<Input<Run>> runs) {
        return new ClassReport(runs).compose();
    }

    private Document compose() {
        List<String> findings = new ArrayList<>();
        List<Overview> overviews =
                Overview.all(entrants).stream().limit(MAX_OVERVIEWS).toList();
        for (Overview overview : overviews) {
            findings.add(overview.finding());
            sections.add(overview.section());
        }
        long alone = entrants.stream()
                .filter(entrant -> overviews.stream().noneMatch(overview -> overview.includes(entrant)))
                .count();
        if (alone > 0) {
            findings.add(
                    overviews.isEmpty()
                            ? "No two runs share a ranking of several hashes, so each is shown on its own."
                            : Labels.count(alone, "run") + " measured something else, shown only under the machine.");
        }
        List<String> troubled = entrants.stream()
                .filter(entrant -> !entrant.run().complete()
                        || entrant.run().gaps().stream().anyMatch(Gap::failed))
                .map(Entrant::name)
                .toList();
        if (!troubled.isEmpty()) {
            findings.add("Incomplete, or with failed cells: " + Labels.and(troubled) + ".");
        }
        Map<String, List<Entrant>> kinds = entrants.stream()
                .collect(Collectors.groupingBy(Entrant::kindOfMachine, LinkedHashMap::new, Collectors.toList()));
        Prominence prominence =
                entrants.size() <= FEW_RUNS || overviews.isEmpty() ? Prominence.ANSWER : Prominence.PAGE;
        kinds.forEach((kind, runs) -> sections.add(new Section(
                kind,
                prominence,
                runs.stream().flatMap(entrant -> blocks(entrant).stream()).toList())));
        sections.addAll(folded);
        return new Document(
                "How fast are these hashes on these machines?",
                entrants.size() + " runs on " + Labels.count(kinds.size(), "combination")
                        + " of CPU and JDK. Nothing is averaged across machines.",
                findings,
                sections);
    }

    private List<Block> blocks(Entrant entrant) {
        Run run = entrant.run();
        List<Block> blocks = new ArrayList<>(List.of(
                new Heading(entrant.name()),
                new Text(RunReport.circumstances(run) + " " + run.host().os() + ".")));
        if (!entrant.warnings().isEmpty()) {
            blocks.add(new Bullets(entrant.warnings()));
        }
        List<Ranking> rankings = entrant.rankings();
        // The last rankings have the largest sizes and counts, which are the least noisy.
        int firstOpen = Math.max(0, rankings.size() - MAX_OPEN_RANKINGS);
        blocks.addAll(rankings(entrant, rankings.subList(firstOpen, rankings.size()), entrants.size() <= FEW_RUNS));
        if (firstOpen > 0) {
            folded.add(new Section(
                    entrant.name() + ": " + Labels.count(firstOpen, "more ranking"),
                    Prominence.FOLDED,
                    rankings(entrant, rankings.subList(0, firstOpen), false)));
        }
        return blocks;
    }

    private static List<Block> rankings(Entrant entrant, List<Ranking> rankings, boolean withCharts) {
        List<Block> blocks = new ArrayList<>();
        for (Ranking ranking : rankings) {
            String where = entrant.labels().of(ranking.where());
            Key baseline = entrant.run().setup().settings().baseline();
            blocks.add(new Text(where + ": " + ranking.headline(baseline)));
            if (withCharts) {
                blocks.add(RankingSection.bars(
                        "ranking",
                        ": " + entrant.name() + ", " + where,
                        ranking.samples(),
                        ranking::name,
                        entrant.labels()));
            }
            blocks.addAll(RankingSection.of(ranking, baseline, entrant.labels(), Prominence.FOLDED)
                    .blocks());
        }
        return blocks;
    }
}
