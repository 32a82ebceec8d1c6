package hashbench.input;

import hashbench.result.Axis;
import hashbench.result.Doubt;
import hashbench.result.Fork;
import hashbench.result.Gap;
import hashbench.result.Host;
import hashbench.result.Key;
import hashbench.result.Run;
import hashbench.result.Setup;
import hashbench.result.Turn;
import hashbench.support.Groups;
import java.util.ArrayList;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Adds up ranks that hashed together. A total is all ranks' hashes over the time between the barriers around their
 * turns, which each rank took on its own clock. It is never a sum of rates: two ranks that shared one core one after
 * the other would add up to twice what that core can do.
 */
final class Totals {
    /** Every rank must have been hashing for this share of the time between the barriers. Above half, all windows overlap. */
    private static final double LEAST_OVERLAP = 0.7;

    private final List<Run> ranks;
    private final List<Fork> forks = new ArrayList<>();
    private final Map<Key, Gap> gaps = new LinkedHashMap<>();
    private final DoubleSummaryStatistics overlaps = new DoubleSummaryStatistics();

    private Totals(List<Run> ranks) {
        this.ranks = ranks;
    }

    /** Its cells have the processes of all ranks. */
    static Run of(List<Run> ranks) {
        return new Totals(ranks).addUp();
    }

    private Run addUp() {
        ranks.forEach(rank -> rank.gaps().forEach(gap -> leaveOut(gap.cell(), gap.kind(), gap.reason())));
        Groups.by(ranks.stream().flatMap(rank -> rank.forks().stream()).toList(), Fork::cell)
                .forEach((cell, own) -> add(
                        cell,
                        Groups.of(own, Fork::round).stream()
                                .filter(round -> round.size() == ranks.size())
                                .toList()));
        Run first = ranks.get(0);
        Setup setup = first.setup();
        List<String> notes = new ArrayList<>(first.notes());
        if (overlaps.getCount() > 0) {
            notes.add("in each cell, every rank was hashing for at least " + percent(overlaps.getMin())
                    + " of the time between the barriers. The rest lowers the total.");
        }
        Setup whole = new Setup(
                Stream.concat(setup.command().stream(), Stream.of("--together")).toList(),
                setup.settings(),
                setup.cells().stream().map(this::total).toList(),
                setup.algorithms(),
                setup.payloads(),
                setup.libraries(),
                ranks.stream()
                        .flatMap(rank -> rank.setup().jvms().stream())
                        .distinct()
                        .toList(),
                null,
                setup.flagPrints(),
                null);
        return first.withId(first.id() + "-total")
                .withComplete(true)
                .withHost(host())
                .withSetup(whole)
                .withNotes(notes)
                .withGaps(List.copyOf(gaps.values()))
                .withForks(forks);
    }

    private void add(Key cell, List<List<Fork>> rounds) {
        double hashing = rounds.stream()
                .mapToLong(round -> least(round, fork -> fork.total().nanos()))
                .sum();
        double overlap = Math.min(
                1, hashing / (double) rounds.stream().mapToLong(Totals::span).sum());
        if (rounds.isEmpty() || rounds.stream().anyMatch(round -> span(round) <= 0)) {
            leaveOut(cell, Gap.Kind.UNSUPPORTED, "no total: not every rank finished a round");
        } else if (overlap < LEAST_OVERLAP) {
            leaveOut(
                    cell,
                    Gap.Kind.UNSUPPORTED,
                    "no total: the ranks' windows overlapped too little (" + percent(overlap) + ", and "
                            + percent(LEAST_OVERLAP) + " is needed). Use fewer ranks, or a faster shared folder");
        } else {
            overlaps.accept(overlap);
            rounds.forEach(round -> forks.add(sum(round)));
        }
    }

    /** Each rank's span holds all ranks' windows, so the shortest is the closest bound. */
    private static long span(List<Fork> round) {
        return least(round, fork -> fork.counter(Fork.SPAN_NANOS));
    }

    private static long least(List<Fork> round, ToLongFunction<Fork> amount) {
        return round.stream().mapToLong(amount).min().orElseThrow();
    }

    private Fork sum(List<Fork> round) {
        Fork first = round.get(0);
        Turn all = Turn.sum(round.stream().map(Fork::total).toList());
        Turn turn = new Turn(all.hashes(), span(round), all.allocatedBytes(), all.cpuNanos(), all.jitMillis());
        boolean unsettled = round.stream().anyMatch(Doubt.SPEEDING_UP::appliesTo);
        return first.withCell(total(first.cell()))
                .withWarmup(List.of())
                .withWarmupUnsettled(unsettled)
                .withMeasured(List.of(turn))
                .withCounters(Map.of())
                .withVoided(List.of());
    }

    private void leaveOut(Key cell, Gap.Kind kind, String reason) {
        gaps.putIfAbsent(cell, new Gap(total(cell), kind, reason));
    }

    private Key total(Key cell) {
        return cell.with(Axis.PROCESSES, cell.number(Axis.PROCESSES) * ranks.size());
    }

    private Host host() {
        Collection<Host> machines = ranks.stream()
                .collect(Collectors.toMap(
                        rank -> Objects.requireNonNull(Job.shardOf(rank).meeting())
                                .machine(),
                        Run::host,
                        (one, same) -> one,
                        TreeMap::new))
                .values();
        Function<Function<Host, String>, String> names =
                name -> machines.stream().map(name).distinct().collect(Collectors.joining(" and "));
        return new Host(
                machines.size() + " x " + names.apply(Host::cpu),
                machines.stream().mapToInt(Host::cores).sum(),
                machines.stream().mapToLong(Host::memoryBytes).sum(),
                names.apply(Host::os),
                null);
    }

    private static String percent(double share) {
        return (int) (100 * share) + "%";
    }
}
