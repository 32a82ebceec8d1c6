package hashbench.report.run;

import hashbench.report.document.Numbers;
import hashbench.report.document.Page;
import hashbench.report.document.Section;
import hashbench.report.document.Section.Prominence;
import hashbench.report.document.Table;
import hashbench.report.grid.Gauge;
import hashbench.report.grid.Grid;
import hashbench.report.grid.GridCharts;
import hashbench.report.grid.GridCharts.Spacing;
import hashbench.report.grid.GridTables;
import hashbench.report.grid.Labels;
import hashbench.result.Axis;
import hashbench.result.Metric;
import hashbench.result.Sample;
import hashbench.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Which is fastest at which message size? */
final class SizeTopic {
    static final Gauge THROUGHPUT = Gauge.of("MB/s (more is faster)", Metric.THROUGHPUT, 1);

    private SizeTopic() {}

    static Page of(Grid grid, Labels labels) {
        String title = "Throughput by size: " + labels.of(grid.where());
        Page page = Page.untitled();
        Section section = page.section(title, Prominence.ANSWER)
                .addAll(new GridCharts(grid, Axis.SIZE, title)
                        .lines(THROUGHPUT, Spacing.LOGARITHMIC, Spacing.LOGARITHMIC, List.of()));
        GridTables.addTo(section, grid, THROUGHPUT, "MB/s");
        if (grid.series().size() == 1) {
            page.finding(range(grid.cells(), labels));
            return page;
        }
        List<Ranking> rankings = grid.rows().stream()
                .map(size -> new Ranking(size, Axis.CONTENDER, labels))
                .toList();
        Function<Ranking, String> size = ranking -> labels.value(ranking.where(), Axis.SIZE);
        Ranking all = new Ranking(grid.cells(), Axis.CONTENDER, labels);
        page.section("Fastest at each size: " + labels.of(grid.where()), Prominence.PAGE)
                .add(Table.over(rankings)
                        .text("Size", size)
                        .text("Fastest", Ranking::leaderNames)
                        .text(
                                "Fastest that is not " + String.join(" or ", all.unsafeKinds("broken", "a checksum")),
                                ranking -> ranking.withoutUnsafeLeader()
                                        .map(Ranking::leaderNames)
                                        .orElse(""))
                        .build());
        page.finding(leads(rankings, size));
        List<Ranking> sound = rankings.stream()
                .map(ranking -> ranking.withoutUnsafeLeader().orElse(ranking))
                .toList();
        if (!sound.equals(rankings)) {
            page.finding("Leaving out " + Words.and(all.unsafeKinds("broken hashes", "checksums")) + ": "
                    + leads(sound, size));
        }
        return page;
    }

    private static String range(List<Sample> samples, Labels labels) {
        Function<Sample, String> point = sample ->
                Numbers.time(sample.mean(Metric.TIME)) + " per hash at " + labels.value(sample.cell(), Axis.SIZE) + " ("
                        + Numbers.round(sample.mean(Metric.THROUGHPUT)) + " MB/s)";
        return labels.of(samples.get(0).cell().only(Axis.CONTENDER)) + " takes " + point.apply(samples.get(0)) + " and "
                + point.apply(samples.get(samples.size() - 1)) + ".";
    }

    private static String namesOf(Ranking ranking) {
        return Words.and(ranking.leaders().stream().map(ranking::name).sorted().toList());
    }

    /** Joins neighbouring sizes that have the same clear winner. */
    private static String leads(List<Ranking> rankings, Function<Ranking, String> size) {
        List<String> sentences = new ArrayList<>();
        List<String> open = new ArrayList<>();
        String holder = "";
        List<String> winners = rankings.stream()
                .map(ranking -> ranking.leaders().size() == 1 || ranking.isTie() ? namesOf(ranking) : "")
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
            } else if (rankings.get(from).isTie()) {
                sentences.add(winner + " are tied " + span + ", so "
                        + rankings.get(from).anyWillDo() + ".");
            } else {
                boolean changed = !holder.isEmpty() && !holder.equals(winner);
                sentences.add(
                        (changed ? "The lead changes by " + first + ": " : "") + winner + " is fastest " + span + ".");
                holder = winner;
            }
        }
        if (!open.isEmpty()) {
            sentences.add(
                    rankings.stream().anyMatch(Ranking::hasIntervals)
                            ? "It is too close to call " + Words.and(open) + "."
                            : "So short a run gives no interval, and no winner " + Words.and(open)
                                    + ". Use --forks 5.");
        }
        return String.join(" ", sentences);
    }
}
