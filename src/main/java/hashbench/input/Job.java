package hashbench.input;

import hashbench.result.Run;
import hashbench.result.Shard;
import hashbench.result.Shard.Meeting;
import hashbench.support.Groups;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The runs that the ranks of one launch wrote, in the order of their ranks. Some may be missing.
 *
 * @param whole the job as one run: the total if its ranks hashed together, or their shares if they are from one kind of machine
 */
public record Job(String name, List<Input<Run>> ranks, Optional<Input<Run>> whole) {
    public Job(String name, List<Input<Run>> ranks) {
        this(name, ranks, wholeOf(name, ranks.stream().map(Input::content).toList()));
    }

    /** Ranks belong together if they had one plan and lie in one folder. */
    static List<Job> among(List<Input<Run>> runs) {
        List<Input<Run>> sharded = runs.stream()
                .filter(run -> run.content().setup().shard() != null)
                .toList();
        return Groups.withOneEach(
                        sharded, Job::launchOf, run -> shardOf(run.content()).rank())
                .stream()
                .map(ranks -> new Job(
                        ranks.get(0).folder(),
                        ranks.stream()
                                .sorted(Comparator.comparingInt(
                                        run -> shardOf(run.content()).rank()))
                                .toList()))
                .toList();
    }

    private static List<Object> launchOf(Input<Run> run) {
        Shard shard = shardOf(run.content());
        return List.of(
                // The jobs of a CI matrix each leave a folder of their own.
                shard.judging() == null ? run.folder() : "",
                shard.plan(),
                shard.ranks(),
                Optional.ofNullable(shard.meeting()).map(Meeting::id));
    }

    static Shard shardOf(Run run) {
        return Objects.requireNonNull(run.setup().shard());
    }

    private List<Run> runs() {
        return ranks.stream().map(Input::content).toList();
    }

    public int size() {
        return shardOf(runs().get(0)).ranks();
    }

    public boolean together() {
        return shardOf(runs().get(0)).meeting() != null;
    }

    /** Empty unless its ranks share a comparison. */
    public Optional<Shard.Judging> judging() {
        return runs().get(0).setup().judging();
    }

    /** Which ranks are missing or unfinished, and what to do about it. */
    public Optional<String> shortfall() {
        Map<Integer, Boolean> complete =
                runs().stream().collect(Collectors.toMap(run -> shardOf(run).rank(), Run::complete));
        List<String> lacking = IntStream.range(0, size())
                .filter(rank -> !complete.getOrDefault(rank, false))
                .mapToObj(rank -> "rank " + rank + (complete.containsKey(rank) ? " is unfinished" : " is missing"))
                .toList();
        if (lacking.isEmpty()) {
            return Optional.empty();
        }
        String remedy = together()
                ? "A total needs every rank: start anew with another --out."
                : "Run each such rank again, with --shard RANK/" + size() + " and the same options.";
        return Optional.of("of " + size() + " ranks" + (name.isEmpty() ? "" : " in " + name) + ", "
                + String.join(", ", lacking) + ". " + remedy);
    }

    private static Optional<Input<Run>> wholeOf(String name, List<Run> runs) {
        Shard first = shardOf(runs.get(0));
        if (first.meeting() != null) {
            return runs.size() == first.ranks()
                    ? Optional.of(new Input<>(name + "total", Totals.of(runs)))
                    : Optional.empty();
        }
        Shares shares = new Shares(runs);
        return shares.areAlike() ? Optional.of(new Input<>(name + "ranks", shares.joined())) : Optional.empty();
    }
}
