package hashbench.cluster;

import hashbench.host.HostProbe;
import hashbench.measure.Engine;
import hashbench.plan.Plan;
import hashbench.result.Run;
import hashbench.result.Shard;
import hashbench.result.Shard.Meeting;
import hashbench.support.BadInputException;
import hashbench.support.Privacy;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** One rank's part in a plan that all ranks measure at the same time. */
public final class Together extends Engine {
    private final Rank rank;
    private final String fingerprint;

    public Together(Plan whole, Rank rank) {
        super(whole);
        if (whole.settings().timeNanos() == null) {
            throw new BadInputException(
                    "--together has all ranks hash for the same time, so it cannot count --loops. Use --time.");
        }
        if (whole.settings().goal() != null) {
            throw new BadInputException(
                    "--together cannot go with --precision or --budget: the ranks would not agree when to stop. Use --forks.");
        }
        this.rank = rank;
        this.fingerprint = Sharding.fingerprint(whole, rank, true);
    }

    /** It always begins anew. The ranks meet in the folder above their own. */
    @Override
    public Run run(Optional<Run> earlier, Context context) throws IOException {
        try (FolderBarrier team = FolderBarrier.join(context.folder().resolveSibling("."), rank)) {
            return new Engine(agreedWith(team)).run(Optional.empty(), context);
        }
    }

    private Plan agreedWith(FolderBarrier team) {
        int other = team.exchange(fingerprint).stream()
                .map(fingerprint::equals)
                .toList()
                .indexOf(false);
        if (other >= 0) {
            throw new BadInputException("rank " + other + " was given other options than rank " + rank.index()
                    + ". Start all ranks with the same command.");
        }
        String machine = Privacy.fingerprint(HostProbe.identity() + team.id());
        List<String> machines = team.exchange(machine);
        // Every rank must cut the plan into the same groups, so the one with the least memory decides.
        long memory =
                team.exchange(Long.toString(plan().memoryBytes() / Collections.frequency(machines, machine))).stream()
                        .mapToLong(Long::parseLong)
                        .min()
                        .orElseThrow();
        Shard shard = new Shard(
                rank.index(), rank.count(), fingerprint, new Meeting(team.id(), machines.indexOf(machine)), null);
        return plan().withMemoryBytes(memory).withShard(Optional.of(shard)).withTeam(Optional.of(team));
    }
}
