package hashbench.report;

import hashbench.report.Chart.YAxis;
import hashbench.report.Document.Block;
import hashbench.report.Document.Prominence;
import hashbench.report.Document.Section;
import hashbench.report.Table.Column;
import hashbench.report.View.Grid;
import hashbench.result.Axis;
import hashbench.result.Metric;
import hashbench.result.Sample;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Which is fastest at which message size? */
final class SizeTopic {
    private SizeTopic() {}

    static Topic of(Grid grid, Labels labels) {
        String title = "Throughput by size: " + labels.of(grid.where());
        GridBlocks drawn = new GridBlocks(grid, labels);
        List<Block> blocks = new ArrayList<>(drawn.charts(
                title,
                true,
                new YAxis("MB/s (more is faster)", true),
                sample -> sample.estimate(Metric.THROUGHPUT).orElseThrow(),
                List.of()));
        blocks.addAll(drawn.tables("MB/s, ± the 95% interval.", Entries::throughput));

        List<Ranking> rankings = grid.rows().stream()
                .map(size -> new Ranking(grid.along(size), Axis.CONTENDER, labels))
                .toList();
        if (grid.series().size() == 1) {
            return new Topic(List.of(range(grid.samples(), labels)), new Section(title, Prominence.ANSWER, blocks));
        }
        Function<Ranking, String> size = ranking -> labels.value(ranking.where(), Axis.SIZE);
        blocks.add(new Table(List.of(
                Column.text("Size", rankings, size),
                Column.text("Fastest", rankings, Ranking::leaderNames),
                Column.text(
                        "Fastest that is not broken",
                        rankings,
                        ranking -> ranking.withoutBrokenLeader()
                                .map(Ranking::leaderNames)
                                .orElse("")))));
        List<String> findings = new ArrayList<>(List.of(leads(rankings, size)));
        if (rankings.stream().anyMatch(ranking -> ranking.withoutBrokenLeader().isPresent())) {
            findings.add("Leaving out broken hashes: "
                    + leads(
                            rankings.stream()
                                    .map(ranking ->
                                            ranking.withoutBrokenLeader().orElse(ranking))
                                    .toList(),
                            size));
        }
        return new Topic(findings, new Section(title, Prominence.ANSWER, blocks));
    }

    private static String range(List<Sample> samples, Labels labels) {
        Function<Sample, String> point = sample ->
                Numbers.time(sample.mean(Metric.TIME)) + " per hash at " + labels.value(sample.cell(), Axis.SIZE) + " ("
                        + Numbers.round(sample.mean(Metric.THROUGHPUT)) + " MB/s)";
        return labels.of(samples.get(0).cell().only(Axis.CONTENDER)) + " takes " + point.apply(samples.get(0)) + " and "
                + point.apply(samples.get(samples.size() - 1)) + ".";
    }

    /** Joins neighbouring sizes that have the same clear winner. */
    private static String leads(List<Ranking> rankings, Function<Ranking, String> size) {
        List<String> sentences = new ArrayList<>();
        List<String> open = new ArrayList<>();
        String holder = "";
        List<String> winners = rankings.stream()
                .map(ranking -> ranking.leaders().size() == 1 ? ranking.leaderNames() : "")
                .toList();
        for (int from = 0, to = 0; from < rankings.size(); from = ++to) {
            String winner = winners.get(from);
            while (to + 1 < rankings.size() && winners.get(to + 1).equals(winner)) {
                to++;
            }
            String first = size.apply(rankings.get(from));
            String span = from == to ? "at " + first : "from " + first + " to " + size.apply(rankings.get(to));
            if (winner.isEmpty()) {
                open.add(span);
            } else {
                boolean changed = !holder.isEmpty() && !holder.equals(winner);
                sentences.add(
                        (changed ? "The lead changes by " + first + ": " : "") + winner + " is fastest " + span + ".");
                holder = winner;
            }
        }
        if (!open.isEmpty()) {
            sentences.add("It is too close to call " + Labels.and(open) + ".");
        }
        return String.join(" ", sentences);
    }
}
