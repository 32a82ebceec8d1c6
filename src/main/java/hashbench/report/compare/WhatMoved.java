package hashbench.report.compare;

import hashbench.report.document.Numbers;
import hashbench.report.document.Page;
import hashbench.report.document.Section;
import hashbench.report.document.Section.Prominence;
import hashbench.report.document.Table;
import hashbench.report.grid.CellText;
import hashbench.report.run.ProfileText;
import hashbench.result.Metric;
import hashbench.result.Profile;
import hashbench.result.Profile.Sites;
import hashbench.result.Run;
import hashbench.result.Sample;
import hashbench.result.compare.Change;
import hashbench.result.compare.Comparison;
import hashbench.result.input.Input;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The methods whose time or garbage changed most between two profiles. A method's part is its share of the measured figure. */
record WhatMoved(Comparison comparison, ChangeTable tables) {
    private static final int MAX_CELLS = 5;
    private static final int MAX_ROWS = 5;

    /** Of the larger side. Less than this is within the chance of sampling. */
    private static final double SMALLEST_MOVE = 0.05;

    private record Move(String method, double before, double after) {
        double size() {
            return Math.abs(after - before);
        }
    }

    private record Side(Sample sample, Profile profile) {
        Map<String, Double> parts(Metric metric) {
            Sites sites = metric == Metric.TIME ? profile.time() : profile.garbage();
            double whole = metric == Metric.TIME || CellText.allocates(sample) ? sample.mean(metric) : 0;
            return sites.top().stream()
                    .collect(Collectors.toMap(
                            ProfileText::method, site -> sites.shareOf(site) * whole, Double::sum, LinkedHashMap::new));
        }
    }

    void addTo(Page page) {
        List<Input<Run>> runs = comparison.inputs().runs();
        int shown = 0;
        for (Change change : runs.isEmpty() ? List.<Change>of() : comparison.common()) {
            List<Sample> samples = ChangeTable.samples(List.of(change));
            Optional<Side> before = side(runs.get(0).content(), samples.get(0));
            Optional<Side> after = side(runs.get(runs.size() - 1).content(), samples.get(1));
            if (before.isPresent() && after.isPresent() && shown++ < MAX_CELLS) {
                add(page.section("What moved: " + tables.name(change), Prominence.ANSWER), before.get(), after.get());
            }
        }
        if (shown > 0) {
            page.section("About the profiles", Prominence.ANSWER).text(ProfileText.LIMITS);
        }
    }

    private static Optional<Side> side(Run run, Sample sample) {
        return run.profileOf(sample.cell()).map(profile -> new Side(sample, profile));
    }

    private static void add(Section section, Side before, Side after) {
        boolean seen = ProfileText.seesTheTime(before.profile()) && ProfileText.seesTheTime(after.profile());
        List<Move> time = seen ? moves(before, after, Metric.TIME) : List.of();
        List<Move> garbage = moves(before, after, Metric.ALLOCATION);
        section.add(table("Time in", time, Numbers::time)).add(table("Garbage from", garbage, Numbers::bytes));
        if (!seen) {
            section.text("On one side or both, most of the time is where sampling cannot see.");
        } else if (time.isEmpty() && garbage.isEmpty()) {
            section.text("No method's time or garbage moved by much.");
        }
    }

    private static List<Move> moves(Side before, Side after, Metric metric) {
        Map<String, Double> old = before.parts(metric);
        Map<String, Double> current = after.parts(metric);
        double least = SMALLEST_MOVE
                * Math.max(before.sample().mean(metric), after.sample().mean(metric));
        return Stream.concat(old.keySet().stream(), current.keySet().stream())
                .distinct()
                .map(method -> new Move(method, old.getOrDefault(method, 0.0), current.getOrDefault(method, 0.0)))
                .filter(move -> move.size() > least)
                .sorted(Comparator.comparingDouble(move -> -move.size()))
                .limit(MAX_ROWS)
                .toList();
    }

    private static Table table(String heading, List<Move> moves, DoubleFunction<String> format) {
        DoubleFunction<String> entry = part -> part == 0 ? "not seen" : format.apply(part);
        return Table.over(moves)
                .text(heading, move -> ComparisonReport.brief(move.method()))
                .numbers("Old", move -> entry.apply(move.before()))
                .numbers("New", move -> entry.apply(move.after()))
                .build();
    }
}
