package hashbench.result;

import hashbench.result.benchmark.Scores;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks that the parts of a stored run fit together, so that an edited file gets a message and not a wrong mean. */
final class Consistency {
    private static final String COUNT = "[1-9]\\d{0,8}";

    private Consistency() {}

    static Optional<String> flaw(Results results) {
        if (results.runs().isEmpty() && results.imports().isEmpty()) {
            return Optional.of("it has no runs");
        }
        Double threshold = results.threshold();
        List<Integer> counts = List.of(results.runs().size(), results.imports().size());
        boolean twoSides = counts.equals(List.of(2, 0))
                || counts.equals(List.of(0, 2))
                || (counts.equals(List.of(1, 0)) && hasTwoSides(results.runs().get(0)));
        if (threshold != null && !(threshold >= 0 && threshold < 100 && twoSides)) {
            return Optional.of("a comparison lacks its two sides, or its threshold is impossible");
        }
        return results.runs().stream().flatMap(run -> flaw(run).stream()).findFirst();
    }

    private static boolean hasTwoSides(Run run) {
        return run.ranked()
                && !run.setup().cells().isEmpty()
                && run.setup().libraries().size() >= 2;
    }

    private static Optional<String> flaw(Run run) {
        Double megahertz = run.host().nominalMegahertz();
        if (run.host().cores() < 1 || (megahertz != null && !(megahertz > 0 && megahertz < 1e6))) {
            return Optional.of("the machine's cores or clock are impossible");
        }
        if (run.setup().cells().stream()
                        .map(cell ->
                                cell.isBenchmark() ? Set.of() : cell.values().keySet())
                        .distinct()
                        .count()
                > 1) {
            return Optional.of("the cells do not all have the same axes");
        }
        Goal goal = run.setup().settings().goal();
        if (goal != null && goal.threshold() != null && run.setup().judging().isEmpty() && !hasTwoSides(run)) {
            return Optional.of("a comparison lacks its two jars");
        }
        Set<Key> cells = new HashSet<>();
        for (Key cell : run.setup().cells()) {
            if (cell.values().containsValue(null)
                    || !cell.get(Axis.THREADS).matches(COUNT)
                    || !(cell.isBenchmark() || isHash(cell))
                    || !cells.add(cell)) {
                return Optional.of("the cell " + cell + " is repeated, or lacks a size or a count");
            }
        }
        Set<List<Object>> seen = new HashSet<>();
        for (Fork fork : run.forks()) {
            if (!cells.contains(fork.cell())
                    || fork.round() < 1
                    || fork.round() > run.setup().settings().forks()) {
                return Optional.of("round " + fork.round() + " of " + fork.cell() + " is not in the plan");
            }
            if (!seen.add(List.of(fork.cell(), "round", fork.round()))
                    || !seen.add(List.of(fork.cell(), "group", fork.group()))) {
                return Optional.of("round " + fork.round() + " of " + fork.cell() + " is there twice");
            }
            if (Stream.of(Fork.PEAK_RSS_BYTES, Fork.CYCLES, Fork.CACHE_MISSES, Fork.MICROJOULES)
                    .anyMatch(counter -> fork.counters().getOrDefault(counter, 0L) < 0)) {
                return Optional.of("round " + fork.round() + " of " + fork.cell() + " has a negative count");
            }
            if (fork.total().hashes() <= 0 || fork.total().nanos() <= 0) {
                return Optional.of("round " + fork.round() + " of " + fork.cell() + " is impossibly long");
            }
        }
        if (!run.allForks().stream().allMatch(Consistency::hasSoundScores)) {
            return Optional.of("a benchmark's fork lacks its score, or has it in an unknown unit");
        }
        Set<Key> withGap = run.gaps().stream().map(Gap::cell).collect(Collectors.toSet());
        if (!cells.containsAll(withGap)) {
            return Optional.of("a gap is not in the plan");
        }
        if (!run.profiles().stream().map(Profile::cell).allMatch(cells::contains)) {
            return Optional.of("a profile is not in the plan");
        }
        List<Key> tallied = run.tallies().stream().map(Tally::cell).toList();
        if (!tallied.isEmpty() && !tallied.equals(run.setup().cells())) {
            return Optional.of("the counts of the quality checks are not those of the plan");
        }
        return Optional.empty();
    }

    private static boolean hasSoundScores(Fork fork) {
        Scores scores = fork.scores();
        if (scores == null || fork.approach() == null) {
            return scores == null && fork.approach() == null;
        }
        return Stream.concat(Stream.of(scores), scores.members().values().stream())
                .allMatch(one -> JmhUnit.of(one.primary().unit()).isPresent());
    }

    private static boolean isHash(Key cell) {
        return cell.get(Axis.SIZE).matches("\\d{1,18}")
                && cell.get(Axis.PROCESSES).matches(COUNT)
                && cell.get(Axis.LOOPS).matches("([1-9]\\d{0,17})?")
                && Axis.CONTENDER.stream().map(cell::get).noneMatch(String::isEmpty);
    }
}
