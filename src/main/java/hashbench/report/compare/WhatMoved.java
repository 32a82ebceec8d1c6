package hashbench.report.compare;

import hashbench.compare.Change;
import hashbench.compare.Comparison;
import hashbench.compare.Verdict;
import hashbench.report.document.Numbers;
import hashbench.report.document.Page;
import hashbench.report.document.Section;
import hashbench.report.document.Section.Prominence;
import hashbench.report.document.Table;
import hashbench.report.grid.CellText;
import hashbench.report.why.Difference;
import hashbench.report.why.ProfileText;
import hashbench.result.JmhRow;
import hashbench.result.Metric;
import hashbench.result.Profile;
import hashbench.result.Profile.Sites;
import hashbench.result.Sample;
import hashbench.result.Setup.Revisions;
import hashbench.support.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The methods whose time or garbage changed most between two profiles. A method's part is its share of the measured figure. Two JVMs
 * merge methods differently, so shares move by chance. They are shown only where the figure itself has moved.
 */
record WhatMoved(Comparison comparison, ChangeTable tables) {
    private static final int MAX_CELLS = 5;
    private static final int MAX_ROWS = 5;
    private static final int MAX_CALLERS = 8;

    /** Of the larger side. Less than this is within the chance of sampling. */
    private static final double SMALLEST_MOVE = 0.05;

    private record Move(String method, double before, double after) {
        double size() {
            return Math.abs(after - before);
        }

        /** Of the method's own larger side. */
        double share() {
            return size() / Math.max(before, after);
        }
    }

    private record Side(Sample sample, Profile profile) {
        Map<String, Double> own(Metric metric) {
            return sites(metric).top().stream()
                    .collect(Collectors.toMap(
                            ProfileText::method, site -> part(site.weight(), metric), Double::sum, LinkedHashMap::new));
        }

        Map<String, Double> within(Metric metric) {
            return sites(metric).within().entrySet().stream()
                    .collect(Collectors.toMap(
                            one -> ProfileText.brief(one.getKey()),
                            one -> part(one.getValue(), metric),
                            Math::max,
                            LinkedHashMap::new));
        }

        /** The heaviest first. */
        Stream<String> hotMethods() {
            return Stream.of(profile.time(), profile.garbage())
                    .flatMap(sites -> sites.within().entrySet().stream()
                            .filter(one -> (double) one.getValue() >= SMALLEST_MOVE * (double) sites.total())
                            .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                            .map(Map.Entry::getKey));
        }

        private Sites sites(Metric metric) {
            return metric == Metric.TIME ? profile.time() : profile.garbage();
        }

        private double part(long weight, Metric metric) {
            return whole(metric) * (double) weight / (double) sites(metric).total();
        }

        double whole(Metric metric) {
            return metric == Metric.TIME || CellText.allocates(sample) ? sample.mean(metric) : 0;
        }
    }

    /** {@code withFiles} is false for a comment, which can link to none. */
    void addTo(Page page, boolean withFiles) {
        List<Sample> profiled = new ArrayList<>();
        for (Change change : comparison.common()) {
            Optional<Side> before = side(change.before().orElseThrow());
            Optional<Side> after = side(change.after().orElseThrow());
            if (before.isEmpty() || after.isEmpty() || (profiled.size() >= MAX_CELLS && !withFiles)) {
                continue;
            }
            String name = tables.name(change);
            Difference difference = Difference.ofVersions(
                    before.get().sample(),
                    after.get().sample(),
                    change.timeRatio().orElseThrow(),
                    change.verdict() != Verdict.SAME,
                    comparison.threshold());
            Section section = page.section(
                            "What moved: " + name, profiled.size() < MAX_CELLS ? Prominence.ANSWER : Prominence.FOLDED)
                    .bullets(difference.sentences().stream()
                            .map(sentence -> StringUtils.abbreviate(sentence, 2 * ComparisonReport.MAX_TEXT_LENGTH))
                            .toList());
            changedHotFiles(after.get(), before.get()).ifPresent(section::text);
            add(section, difference, before.get(), after.get());
            if (withFiles) {
                difference.addFlameGraph(section, name);
                difference.addListings(page, name);
            }
            profiled.add(after.get().sample());
        }
        if (!profiled.isEmpty()) {
            page.section("About the profiles", Prominence.ANSWER).text(ProfileText.about(profiled));
        }
    }

    /** Empty unless the sides are two commits. A method is hot with what it calls, since a changed caller may be what calls more often. */
    private static Optional<String> changedHotFiles(Side after, Side before) {
        Revisions revisions = after.sample().run().setup().revisions();
        if (revisions == null) {
            return Optional.empty();
        }
        List<String> hot =
                Stream.of(after, before).flatMap(Side::hotMethods).distinct().toList();
        List<String> files = revisions.changedFiles().stream()
                // Both sides ran the same benchmark.
                .filter(file -> !isIn(file, after.sample().cell().get(JmhRow.BENCHMARK)))
                .flatMap(file -> hot.stream()
                        .filter(method -> isIn(file, method))
                        .limit(1)
                        .map(method -> file + " (" + ProfileText.brief(method) + ")"))
                .toList();
        return Optional.of(
                files.isEmpty()
                        ? "No hot method of the measured code is in a file that changed."
                        : "Changed files among the hot methods: " + Words.some(files) + ".");
    }

    /** By the names alone. Kotlin puts a file's functions into a class whose name ends with Kt. */
    private static boolean isIn(String file, String method) {
        String type = StringUtils.substringBefore(StringUtils.substringBeforeLast(method, "."), "$");
        String stem = "/" + StringUtils.substringBeforeLast(file, ".");
        return Stream.of(stem, stem + "Kt").anyMatch(name -> name.endsWith("/" + type.replace('.', '/')));
    }

    private static Optional<Side> side(Sample sample) {
        return sample.profile().map(profile -> new Side(sample, profile));
    }

    private static void add(Section section, Difference difference, Side before, Side after) {
        boolean timeMoved = difference.timeMoved();
        boolean garbageMoved = difference.garbageMoved();
        boolean seen = ProfileText.seesTheTime(before.profile()) && ProfileText.seesTheTime(after.profile());
        List<Table> found = new ArrayList<>();
        if (timeMoved && seen) {
            found.addAll(tables(before, after, Metric.TIME, "Time in", Numbers::time));
        }
        if (garbageMoved) {
            found.addAll(tables(before, after, Metric.ALLOCATION, "Garbage from", Numbers::bytes));
        }
        found.forEach(section::add);
        if (!timeMoved && !garbageMoved) {
            section.text("Nothing moved: neither the time nor the garbage is shown to have changed.");
        } else if (timeMoved && !seen) {
            section.text("On one side or both, most of the time is where sampling cannot see.");
        } else if (found.stream().allMatch(table -> table.rows().isEmpty())) {
            section.text("No single method's time or garbage moved by much.");
        }
    }

    /** A caller that calls more often has no more time of its own. But what lies below it grows by more than anything else does. */
    private static List<Table> tables(
            Side before, Side after, Metric metric, String heading, DoubleFunction<String> format) {
        double least = SMALLEST_MOVE * Math.max(before.whole(metric), after.whole(metric));
        List<Move> own = moves(before.own(metric), after.own(metric), least)
                .sorted(Comparator.comparingDouble(move -> -move.size()))
                .limit(MAX_ROWS)
                .toList();
        // An earlier result has no callers, though it has samples.
        boolean known = Stream.of(before, after)
                .allMatch(side ->
                        side.own(metric).isEmpty() || !side.within(metric).isEmpty());
        List<Move> callers = moves(before.within(metric), after.within(metric), least)
                .filter(move -> known && !own.contains(move))
                .sorted(Comparator.comparingDouble(move -> -move.share()))
                .limit(MAX_CALLERS)
                .toList();
        return List.of(table(heading, own, format), table(heading + " this and all that it calls", callers, format));
    }

    private static Stream<Move> moves(Map<String, Double> old, Map<String, Double> current, double least) {
        return Stream.concat(old.keySet().stream(), current.keySet().stream())
                .distinct()
                .map(method -> new Move(method, old.getOrDefault(method, 0.0), current.getOrDefault(method, 0.0)))
                .filter(move -> move.size() > least);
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
