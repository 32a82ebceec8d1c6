package hashbench.measure;

import hashbench.plan.BenchmarkCell;
import hashbench.plan.witness.Evidence;
import hashbench.result.Fork;
import hashbench.result.Gap;
import hashbench.result.JmhRow;
import hashbench.result.Key;
import hashbench.result.Run;
import hashbench.result.benchmark.Approach;
import hashbench.result.benchmark.Manner;
import hashbench.result.benchmark.Phase;
import hashbench.result.benchmark.Reason;
import hashbench.support.Groups;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Gives each of a run's benchmarks the approach for its next fork. It needs nothing but the run, so a resumed one goes on alike.
 *
 * @param run in which a cell that must now run alone has lost its other forks, and has its witnesses as its first
 */
public record Review(Run run, List<BenchmarkCell> cells) {
    public static Review of(List<BenchmarkCell> cells, Run start) {
        Map<Key, List<Fork>> forks = Groups.by(start.forks(), Fork::cell);
        Map<Key, List<Fork>> witnesses = start.aside().stream()
                .filter(fork -> fork.is(Manner.WITNESS))
                .collect(Collectors.groupingBy(Fork::cell));
        Set<Key> failed = start.failures().stream().map(Gap::cell).collect(Collectors.toSet());
        Function<BenchmarkCell, Evidence> evidence = cell -> new Evidence(
                cell.leeway(),
                start.setup().settings(),
                witnesses.getOrDefault(cell.key(), List.of()),
                forks.getOrDefault(cell.key(), List.of()),
                failed.contains(cell.key()));

        Run run = start;
        Map<Key, BenchmarkCell> reviewed = new HashMap<>();
        for (List<BenchmarkCell> versions : Groups.of(cells, cell -> cell.key().withoutSide())) {
            List<Evidence> known = versions.stream().map(evidence).toList();
            boolean longer = known.stream().anyMatch(Evidence::needsLonger);
            List<Approach> own = known.stream()
                    .map(one -> one.next(
                            longer ? one.leeway().longer() : one.leeway().usual()))
                    .toList();
            for (int i = 0; i < versions.size(); i++) {
                Approach approach = alike(own.get(i), own.get(versions.size() - 1 - i), known.get(i));
                List<Fork> seen = known.get(i).witnessesOf(approach.whole());
                BenchmarkCell cell = versions.get(i)
                        .withApproach(approach)
                        .withWitness(seen.stream().reduce((earlier, later) -> later));
                reviewed.put(cell.key(), cell);
                if (approach.manner() == Manner.ALONE
                        && !seen.isEmpty()
                        && known.get(i).forks().stream().noneMatch(fork -> fork.is(Manner.ALONE))) {
                    run = alone(run, cell.key(), approach, seen);
                }
            }
        }
        return new Review(
                run,
                cells.stream()
                        .map(cell -> Objects.requireNonNull(reviewed.get(cell.key())))
                        .toList());
    }

    /** Two versions are measured alike, in the way of the one that needs more care, or their ratio would hold the difference. */
    private static Approach alike(Approach own, Approach other, Evidence evidence) {
        if (!own.manner().isInCompany() || other.manner() == Manner.WITNESS) {
            return own;
        }
        if (other.manner() == Manner.ALONE) {
            return Approach.alone(Reason.OTHER_SIDE, own.whole());
        }
        if (own.manner() == Manner.WHOLE || !evidence.forks().isEmpty()) {
            return own;
        }
        return other.manner() == Manner.WHOLE
                ? evidence.leeway().whole(Manner.WHOLE, Reason.OTHER_SIDE, own.whole())
                : own.lasting(
                        longer(own.warmup(), other.warmup(), own.whole().warmup()),
                        longer(
                                own.measurement(),
                                other.measurement(),
                                own.whole().measurement()));
    }

    private static Phase longer(Phase own, Phase other, Phase whole) {
        return other.totalNanos() > own.totalNanos() && other.totalNanos() <= whole.totalNanos() ? other : own;
    }

    /** A witness ran alone, so it becomes a fork like those that will follow it. */
    private static Run alone(Run run, Key cell, Approach approach, List<Fork> witnesses) {
        List<Fork> counted = new ArrayList<>(run.forks());
        List<Fork> aside = new ArrayList<>(run.aside());
        run.forks().stream().filter(fork -> fork.cell().equals(cell)).forEach(aside::add);
        counted.removeIf(fork -> fork.cell().equals(cell));
        for (int i = 0; i < Math.min(witnesses.size(), run.setup().settings().forks()); i++) {
            aside.remove(witnesses.get(i));
            counted.add(witnesses.get(i).withRound(i + 1).withApproach(approach));
        }
        Run told = run;
        List<Gap> gaps = new ArrayList<>(run.gaps());
        for (Gap gap : run.gaps()) {
            if (gap.cell().equals(cell) && approach.reason() == Reason.FAILED_IN_COMPANY) {
                gaps.remove(gap);
                told = told.withNote(cell.get(JmhRow.BENCHMARK)
                        + " was measured again alone, because beside other forks " + gap.reason() + ".");
            }
        }
        return told.withForks(counted).withGaps(gaps).withAside(aside);
    }
}
