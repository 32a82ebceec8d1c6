package hashbench.report.run;

import hashbench.report.document.Numbers;
import hashbench.report.grid.Grid;
import hashbench.report.grid.Labels;
import hashbench.report.grid.WorkUnit;
import hashbench.result.Axis;
import hashbench.result.Key;
import hashbench.result.Metric;
import hashbench.result.Sample;
import hashbench.stats.Estimate;
import hashbench.stats.Statistics;
import hashbench.support.Groups;
import hashbench.support.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Cells that hash the same amount, from the fastest down, and what can be said of their order. */
final class Ranking {
    private static final int MAX_PROVIDER_FINDINGS = 3;

    private final List<Sample> planned;
    private final List<Sample> ranked;
    private final List<String> axes;
    private final Labels labels;

    /** Empty until they are asked for. */
    private List<Sample> leaders = List.of();

    /** {@code axes} are those on which the cells differ. */
    Ranking(List<Sample> samples, List<String> axes, Labels labels) {
        this.planned = samples;
        this.ranked = samples.stream()
                .sorted(Comparator.comparingDouble(sample ->
                        sample.mean(Metric.TIME) / (double) sample.cell().workers()))
                .toList();
        this.axes = axes;
        this.labels = labels;
    }

    /** One for each set of values on the other axes. */
    static List<Ranking> all(List<Sample> samples, List<String> axes, Labels labels) {
        return Grid.all(samples, List.of(), axes, labels).stream()
                .map(grid -> new Ranking(grid.cells(), axes, labels))
                .toList();
    }

    /** With each cell as a series. */
    Grid grid() {
        return Grid.of(ranked, List.of(), axes, labels::of);
    }

    List<Sample> samples() {
        return ranked;
    }

    List<String> axes() {
        return axes;
    }

    /** What all its cells have in common. */
    Key where() {
        return ranked.get(0).cell().without(axes);
    }

    String name(Sample sample) {
        return labels.of(sample.cell().only(axes));
    }

    /** The first cell in the plan that the filter selects, or else the first of all. */
    Sample baseline(Key filter) {
        return planned.stream()
                .filter(sample -> sample.cell().matches(filter.only(axes)))
                .findFirst()
                .orElse(planned.get(0));
    }

    /** The cells that nothing is shown to beat, the fastest first. */
    List<Sample> leaders() {
        if (leaders.isEmpty()) {
            leaders = ranked.stream()
                    .filter(sample -> ranked.stream()
                            .noneMatch(rival -> !rival.equals(sample)
                                    && rival.speedOver(sample).shownAbove(1)))
                    .toList();
        }
        return leaders;
    }

    /** The same ranking without broken hashes and checksums, if one of those leads and any other is left. */
    Optional<Ranking> withoutUnsafeLeader() {
        List<Sample> sound =
                planned.stream().filter(sample -> !isUnsafe(sample)).toList();
        return leaders().stream().anyMatch(this::isUnsafe) && !sound.isEmpty()
                ? Optional.of(new Ranking(sound, axes, labels))
                : Optional.empty();
    }

    private boolean isUnsafe(Sample sample) {
        return sample.algorithm()
                .filter(algorithm -> algorithm.broken() || algorithm.checksum())
                .isPresent();
    }

    /** Which of the two kinds it has, each in the caller's words. */
    List<String> unsafeKinds(String broken, String checksum) {
        return planned.stream()
                .filter(this::isUnsafe)
                .map(sample -> sample.algorithm().orElseThrow().broken() ? broken : checksum)
                .distinct()
                .sorted()
                .toList();
    }

    /** As in {@code A} or {@code A or B (too close to call)}. */
    String leaderNames() {
        List<String> names = leaders().stream().map(this::name).toList();
        if (names.size() == 1) {
            return names.get(0);
        }
        if (!hasIntervals()) {
            return "no verdict from " + tooFew();
        }
        return (names.size() > 3 ? names.get(0) + " or " + (names.size() - 1) + " others" : String.join(" or ", names))
                + ": too close to call";
    }

    /** Whether several lead, and their intervals are narrow enough to call that a tie. */
    boolean isTie() {
        return leaders().size() > 1
                && hasIntervals()
                && leaders().stream()
                        .skip(1)
                        .noneMatch(other -> Numbers.saysNothing(leaders().get(0).speedOver(other)));
    }

    String anyWillDo() {
        return "for speed " + (leaders().size() == 2 ? "either" : "any of them") + " will do";
    }

    boolean hasIntervals() {
        return ranked.stream()
                .allMatch(sample ->
                        sample.rates().logMean().margin(Statistics.CONFIDENCE).isPresent());
    }

    private String tooFew() {
        return ranked.stream().anyMatch(sample -> sample.forks().size() == 1) ? "one fork" : "so short a run";
    }

    /** Who wins, if anyone does. */
    String headline(Key baselineFilter) {
        Sample first = ranked.get(0);
        if (ranked.size() == 1) {
            WorkUnit work = WorkUnit.of(ranked);
            return labels.brief(first.cell()) + " takes " + Numbers.time(first.mean(Metric.TIME)) + " per "
                    + work.noun() + ", which is " + Numbers.round(first.mean(work.speed())) + " " + work.speedUnit()
                    + ".";
        }
        if (!hasIntervals()) {
            return name(first) + " came first, but " + tooFew()
                    + " gives no interval, so that may be chance. Use --forks 5.";
        }
        Sample leader = leaders().get(0);
        if (leaders().size() > 1) {
            String names = Words.and(leaders().stream().map(this::name).toList());
            return (isTie()
                            ? names + " are tied for fastest, so " + anyWillDo() + ". "
                            : "This run cannot tell which of " + names + " is fastest. ")
                    + name(leader) + " has " + comparison(leader, leaders().get(1)) + ".";
        }
        Sample second = ranked.get(leader.equals(first) ? 1 : 0);
        Sample baseline = baseline(baselineFilter);
        String overBaseline =
                baseline.equals(leader) || baseline.equals(second) ? "" : ", and " + comparison(leader, baseline);
        return name(leader) + " is fastest, with " + comparison(leader, second) + overBaseline + ".";
    }

    /** If a broken hash or a checksum leads, what to choose instead. */
    Optional<String> safeChoice() {
        return withoutUnsafeLeader()
                .map(sound -> "A " + String.join(" or a ", unsafeKinds("broken hash", "checksum"))
                        + " is no choice where security matters. Fastest of the rest: " + sound.leaderNames() + ".");
    }

    /** What else a reader should not miss. */
    List<String> remarks() {
        List<String> remarks = new ArrayList<>();
        if (hasIntervals()) {
            remarks.addAll(withinAlgorithms());
            closeNeighbours().ifPresent(remarks::add);
        }
        return remarks;
    }

    /** The library often matters more than the algorithm, so the largest such differences get a sentence. */
    private List<String> withinAlgorithms() {
        record Duel(Sample winner, Sample loser) {}
        List<List<Sample>> algorithms =
                Groups.of(ranked, sample -> sample.cell().get(Axis.ALGORITHM));
        return algorithms.stream()
                .filter(rivals -> rivals.size() > 1 && algorithms.size() > 1)
                .map(rivals -> new Duel(rivals.get(0), rivals.get(rivals.size() - 1)))
                .filter(duel -> duel.winner().speedOver(duel.loser()).shownAbove(1))
                .sorted(Comparator.comparingDouble(
                        duel -> duel.loser().speedOver(duel.winner()).value()))
                .limit(MAX_PROVIDER_FINDINGS)
                .map(duel -> name(duel.winner()) + " has " + comparison(duel.winner(), duel.loser()) + ".")
                .toList();
    }

    private Optional<String> closeNeighbours() {
        List<String> pairs = new ArrayList<>();
        for (int place = 1; place < ranked.size(); place++) {
            if (!leaders().containsAll(ranked.subList(place - 1, place + 1))
                    && !ranked.get(place - 1).speedOver(ranked.get(place)).shownAbove(1)) {
                pairs.add(name(ranked.get(place - 1)) + " and " + name(ranked.get(place)));
            }
        }
        if (pairs.size() > 3) {
            return Optional.of("Further down, " + pairs.size() + " pairs of neighbours are too close to call.");
        }
        return pairs.isEmpty()
                ? Optional.empty()
                : Optional.of("Further down, too close to call: " + String.join("; ", pairs) + ".");
    }

    private String comparison(Sample sample, Sample other) {
        Estimate ratio = sample.speedOver(other);
        String measure = WorkUnit.of(ranked).speedName();
        return Numbers.round(ratio.value()) + "x the " + measure + " of " + name(other) + " (95% interval "
                + Numbers.ratioInterval(ratio) + ")";
    }
}
