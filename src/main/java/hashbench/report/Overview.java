package hashbench.report;

import hashbench.report.Chart.DotRow;
import hashbench.report.Document.Block;
import hashbench.report.Document.Heading;
import hashbench.report.Document.Prominence;
import hashbench.report.Document.Section;
import hashbench.report.Document.Text;
import hashbench.report.Table.Column;
import hashbench.result.Axis;
import hashbench.result.Estimate;
import hashbench.result.Key;
import hashbench.result.Sample;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** One ranking that several runs share, side by side. Ratios within a run compare across machines; times do not. */
final class Overview {
    private static final int MAX_COLUMNS = 8;
    private static final int MAX_CHART_ROWS = 30;

    private record Row(Entrant entrant, Ranking ranking) {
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
        this.labels = first.entrant().labels();
        this.baseline = first.ranking()
                .baseline(first.entrant().run().setup().settings().baseline())
                .cell()
                .only(Axis.CONTENDER);
        this.contenders = first.ranking().samples().stream()
                .map(sample -> sample.cell().only(Axis.CONTENDER))
                .toList();
    }

    /** One for each set of cells that several runs ranked: the most widely shared first, and of those the last planned. */
    static List<Overview> all(List<Entrant> entrants) {
        Map<Set<Key>, List<Row>> shared = new LinkedHashMap<>();
        for (Entrant entrant : entrants) {
            for (Ranking ranking : entrant.rankings()) {
                Set<Key> cells = ranking.samples().stream().map(Sample::cell).collect(Collectors.toSet());
                shared.computeIfAbsent(cells, unseen -> new ArrayList<>()).add(new Row(entrant, ranking));
            }
        }
        List<List<Row>> tables = new ArrayList<>(shared.values());
        Collections.reverse(tables);
        return tables.stream()
                .filter(rows ->
                        rows.size() > 1 && rows.get(0).ranking().samples().size() > 1)
                .sorted(Comparator.comparingInt(rows -> -rows.size()))
                .map(Overview::new)
                .toList();
    }

    boolean includes(Entrant entrant) {
        return rows.stream().anyMatch(row -> row.entrant().name().equals(entrant.name()));
    }

    String finding() {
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
        return "Of " + rows.size() + " runs at " + where() + ", " + Labels.and(parts) + ".";
    }

    private static Optional<String> winner(Ranking ranking) {
        return ranking.leaders().size() == 1 ? Optional.of(ranking.leaderNames()) : Optional.empty();
    }

    private String where() {
        return labels.of(rows.get(0).ranking().where());
    }

    Section section() {
        List<Key> rivals = contenders.stream()
                .filter(contender -> !contender.equals(baseline))
                .toList();
        String meaning = "Throughput over that of " + labels.of(baseline) + " in the same run";
        Chart chart = new Chart.Dots(
                "machines",
                "Every run's ratios: " + where(),
                "One dot for each run. "
                        + Labels.versions(rows.stream()
                                .flatMap(row -> row.ranking().samples().stream())
                                .toList()) + ".",
                meaning,
                rivals.stream()
                        .limit(MAX_CHART_ROWS)
                        .map(rival -> new DotRow(
                                labels.of(rival),
                                labels.algorithm(rival).number(),
                                rows.stream()
                                        .map(row -> ratio(row, rival).value())
                                        .toList()))
                        .toList());
        List<Block> blocks = new ArrayList<>(List.of(
                chart,
                new Text(meaning + ", ± the 95% interval. *: in doubt, see that run's own table."
                        + (rivals.size() > MAX_COLUMNS ? " The other hashes are there too." : ""))));
        rows.stream()
                .collect(Collectors.groupingBy(
                        row -> row.entrant().kindOfMachine(), LinkedHashMap::new, Collectors.toList()))
                .forEach((kind, runs) -> blocks.addAll(List.of(new Heading(kind), table(runs, rivals))));
        return new Section("Across machines: " + where(), Prominence.ANSWER, blocks);
    }

    private Table table(List<Row> runs, List<Key> rivals) {
        List<Column> columns = new ArrayList<>(List.of(
                Column.text("Run", runs, row -> row.entrant().name()),
                Column.text("Fastest", runs, row -> winner(row.ranking()).orElse("too close to call")),
                Column.numbers(
                        labels.of(baseline) + ", MB/s",
                        runs,
                        row -> Entries.throughput(row.sampleOf(baseline)) + Entries.star(row.sampleOf(baseline)))));
        rivals.stream()
                .limit(MAX_COLUMNS)
                .forEach(rival -> columns.add(Column.numbers(
                        labels.of(rival),
                        runs,
                        row -> Numbers.ratioWithMargin(ratio(row, rival)) + Entries.star(row.sampleOf(rival)))));
        return new Table(columns);
    }

    private Estimate ratio(Row row, Key rival) {
        return row.sampleOf(rival).speedOver(row.sampleOf(baseline));
    }
}
