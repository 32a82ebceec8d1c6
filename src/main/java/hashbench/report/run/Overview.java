package hashbench.report.run;

import hashbench.report.document.Chart;
import hashbench.report.document.Chart.DotRow;
import hashbench.report.document.Numbers;
import hashbench.report.document.Page;
import hashbench.report.document.Section;
import hashbench.report.document.Section.Prominence;
import hashbench.report.document.Table;
import hashbench.report.grid.CellText;
import hashbench.report.grid.Labels;
import hashbench.result.Axis;
import hashbench.result.Key;
import hashbench.result.Sample;
import hashbench.stats.Estimate;
import hashbench.support.Groups;
import hashbench.support.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** One ranking that several runs share, side by side. Ratios within a run compare across machines; times do not. */
final class Overview {
    private static final int MAX_COLUMNS = 8;
    private static final int MAX_CHART_ROWS = 30;
    private static final int MAX_BARS = 48;

    private record Row(RankedRun ranked, Ranking ranking) {
        Sample sampleOf(Key contender) {
            return ranking.samples().stream()
                    .filter(sample -> sample.cell().matches(contender))
                    .findFirst()
                    .orElseThrow();
        }
    }

    private final List<Row> rows;
    private final Labels labels;
    private final Key baseline;
    private final List<Key> contenders;

    private Overview(List<Row> rows) {
        this.rows = rows;
        Row first = rows.get(0);
        this.labels = first.ranked().labels();
        this.baseline = first.ranking()
                .baseline(first.ranked().run().setup().settings().baseline())
                .cell()
                .only(Axis.CONTENDER);
        this.contenders = first.ranking().samples().stream()
                .map(sample -> sample.cell().only(Axis.CONTENDER))
                .toList();
    }

    /** One for each set of cells that several runs ranked: the most widely shared first, and of those the last planned. */
    static List<Overview> all(List<RankedRun> runs) {
        List<Row> all = runs.stream()
                .flatMap(run -> run.rankings().stream().map(ranking -> new Row(run, ranking)))
                .toList();
        List<List<Row>> tables = new ArrayList<>(Groups.of(
                all, row -> row.ranking().samples().stream().map(Sample::cell).collect(Collectors.toSet())));
        Collections.reverse(tables);
        return tables.stream()
                .filter(rows ->
                        rows.size() > 1 && rows.get(0).ranking().samples().size() > 1)
                .sorted(Comparator.comparingInt(rows -> -rows.size()))
                .map(Overview::new)
                .toList();
    }

    boolean includes(RankedRun ranked) {
        return rows.stream().anyMatch(row -> row.ranked().name().equals(ranked.name()));
    }

    private String finding() {
        Map<String, Long> wins = rows.stream()
                .map(row -> winner(row.ranking()))
                .flatMap(Optional::stream)
                .collect(Collectors.groupingBy(name -> name, TreeMap::new, Collectors.counting()));
        List<String> parts = new ArrayList<>(wins.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .map(entry -> entry.getKey() + " is fastest in " + entry.getValue())
                .toList());
        long open =
                rows.size() - wins.values().stream().mapToLong(Long::longValue).sum();
        if (open > 0) {
            parts.add("first place is too close to call in " + open);
        }
        return "Of " + rows.size() + " runs at " + where() + ", " + Words.and(parts) + ".";
    }

    private static Optional<String> winner(Ranking ranking) {
        return ranking.leaders().size() == 1 ? Optional.of(ranking.leaderNames()) : Optional.empty();
    }

    private String where() {
        return labels.of(rows.get(0).ranking().where());
    }

    void addTo(Page page) {
        page.finding(finding());
        List<Key> rivals = contenders.stream()
                .filter(contender -> !contender.equals(baseline))
                .toList();
        String meaning = "Throughput over that of " + labels.of(baseline) + " in the same run";
        Section section = page.section("Across machines: " + where(), Prominence.ANSWER)
                .add(chart(rivals, meaning))
                .text(meaning + ", ± the 95% interval. *: in doubt, see that run's own table."
                        + (rivals.size() > MAX_COLUMNS ? " The other hashes are there too." : ""));
        Groups.by(rows, row -> row.ranked().kindOfMachine())
                .forEach((kind, runs) -> section.heading(kind).add(table(runs, rivals)));
    }

    /** A named bar for each run, as long as there is room. */
    private Chart chart(List<Key> rivals, String meaning) {
        String title = "Every run's ratios: " + where();
        String versions = Labels.versions(rows.stream()
                        .flatMap(row -> row.ranking().samples().stream())
                        .toList()) + ".";
        Function<Key, Integer> colour = rival -> CellText.colour(rows.get(0).sampleOf(rival));
        if (rivals.size() * rows.size() <= MAX_BARS) {
            List<Chart.Bar> bars = rivals.stream()
                    .flatMap(rival -> rows.stream()
                            .map(row -> new Chart.Bar(
                                    labels.of(rival) + ": " + row.ranked().name(),
                                    colour.apply(rival),
                                    ratio(row, rival),
                                    List.of())))
                    .toList();
            return new Chart.Bars(
                    "machines", title, "Black lines: 95% interval. " + versions, meaning, bars, List.of(1.0));
        }
        return new Chart.Dots(
                "machines",
                title,
                "One dot for each run. The tables name them. " + versions,
                meaning,
                rivals.stream()
                        .limit(MAX_CHART_ROWS)
                        .map(rival -> new DotRow(
                                labels.of(rival),
                                colour.apply(rival),
                                rows.stream()
                                        .map(row -> ratio(row, rival).value())
                                        .toList()))
                        .toList());
    }

    private Table table(List<Row> runs, List<Key> rivals) {
        Table.Builder<Row> table = Table.over(runs)
                .text("Run", row -> row.ranked().name())
                .text("Fastest", row -> winner(row.ranking()).orElse("too close to call"))
                .numbers(
                        labels.of(baseline) + ", MB/s",
                        row -> CellText.throughput(row.sampleOf(baseline)) + CellText.star(row.sampleOf(baseline)));
        rivals.stream()
                .limit(MAX_COLUMNS)
                .forEach(rival -> table.numbers(
                        labels.of(rival),
                        row -> Numbers.ratioWithMargin(ratio(row, rival)) + CellText.star(row.sampleOf(rival))));
        return table.build();
    }

    private Estimate ratio(Row row, Key rival) {
        return row.sampleOf(rival).speedOver(row.sampleOf(baseline));
    }
}
