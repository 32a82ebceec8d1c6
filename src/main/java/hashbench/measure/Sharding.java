package hashbench.measure;

import hashbench.host.HostProbe;
import hashbench.measure.cluster.FolderBarrier;
import hashbench.measure.plan.Measurable;
import hashbench.result.BadInputException;
import hashbench.result.Contests;
import hashbench.result.Key;
import hashbench.result.Shard;
import hashbench.result.Shard.Meeting;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Makes one rank's plan from the whole one. */
public final class Sharding {
    private Sharding() {}

    /** The rank's share. It is empty if there are more ranks than parts. */
    public static Plan share(Plan whole, Rank rank) {
        return share(whole, rank, 0);
    }

    /** Deals from {@code firstRank} on, so that several small plans do not all land on rank 0. */
    public static Plan share(Plan whole, Rank rank, int firstRank) {
        List<String> apart = Contests.apartIn(whole.offeredKeys());
        List<Key> parts = whole.cells().stream()
                .map(cell -> cell.key().only(apart))
                .distinct()
                .toList();
        List<Measurable> own = whole.cells().stream()
                .filter(cell -> (firstRank + parts.indexOf(cell.key().only(apart))) % rank.count() == rank.index())
                .toList();
        return whole.forRank(
                own,
                whole.memoryBytes(),
                new Shard(rank.index(), rank.count(), fingerprint(whole, rank, false), null),
                Optional.empty());
    }

    /** The whole plan, as all of the team have agreed to run it. */
    public static Plan together(Plan whole, Team team) {
        Rank rank = team.rank();
        FolderBarrier ranks = team.barrier();
        String fingerprint = fingerprint(whole, rank, true);
        int other = ranks.exchange(fingerprint).stream()
                .map(fingerprint::equals)
                .toList()
                .indexOf(false);
        if (other >= 0) {
            throw new BadInputException("rank " + other + " was given other options than rank " + rank.index()
                    + ". Start all ranks with the same command.");
        }
        String machine = FolderBarrier.fingerprint(HostProbe.identity() + ranks.id());
        List<String> machines = ranks.exchange(machine);
        // Every rank must cut the plan into the same groups, so the one with the least memory decides.
        long memory =
                ranks.exchange(Long.toString(whole.memoryBytes() / Collections.frequency(machines, machine))).stream()
                        .mapToLong(Long::parseLong)
                        .min()
                        .orElseThrow();
        Shard shard =
                new Shard(rank.index(), rank.count(), fingerprint, new Meeting(ranks.id(), machines.indexOf(machine)));
        return whole.forRank(whole.cells(), memory, shard, Optional.of(team));
    }

    /** The same for all ranks that were given the same plan. */
    public static String fingerprint(Plan whole, Rank rank, boolean together) {
        if (whole.purpose().profile()) {
            throw new BadInputException(
                    "--profile cannot go with --shard or --together. Profile on one machine, in a run of its own.");
        }
        List<String> cells = whole.cells().stream()
                .map(cell -> cell.key() + " " + cell.jvmArgs().flags())
                .toList();
        return FolderBarrier.fingerprint(
                List.of(cells, Resumption.fixedPartOf(whole.settings()), rank.count(), together)
                        .toString());
    }
}
