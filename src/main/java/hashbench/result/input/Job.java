package hashbench.result.input;

import hashbench.result.Axis;
import hashbench.result.Fork;
import hashbench.result.Run;
import hashbench.result.Setup;
import hashbench.result.Shard;
import hashbench.result.Shard.Meeting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The runs that the ranks of one launch wrote, in the order of their ranks. Some may be missing. */
public record Job(String name, List<Input<Run>> ranks) {

    /** Ranks belong together if they had one plan and lie in one folder. */
    static List<Job> among(List<Input<Run>> runs) {
        Map<List<Object>, List<Input<Run>>> jobs = new LinkedHashMap<>();
        Map<List<Object>, Integer> seen = new HashMap<>();
        for (Input<Run> run : runs) {
            Shard shard = run.content().setup().shard();
            if (shard != null) {
                Meeting meeting = shard.meeting();
                List<Object> job =
                        List.of(folderOf(run), shard.plan(), shard.ranks(), meeting == null ? "" : meeting.id());
                // A second run of the same rank starts a second job.
                int turn = seen.merge(List.of(job, shard.rank()), 1, Integer::sum);
                jobs.computeIfAbsent(List.of(job, turn), key -> new ArrayList<>())
                        .add(run);
            }
        }
        return jobs.values().stream()
                .map(ranks -> new Job(
                        folderOf(ranks.get(0)),
                        ranks.stream()
                                .sorted(Comparator.comparingInt(
                                        run -> shardOf(run.content()).rank()))
                                .toList()))
                .toList();
    }

    private static String folderOf(Input<Run> run) {
        return run.name().substring(0, run.name().lastIndexOf('/') + 1);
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

    /** The job as one run: the total if its ranks hashed together, or their shares if they are from one kind of machine. */
    public Optional<Input<Run>> whole() {
        if (together()) {
            return ranks.size() == size()
                    ? Optional.of(new Input<>(name + "total", Totals.of(runs())))
                    : Optional.empty();
        }
        boolean alike = runs().stream()
                        .filter(run -> !run.setup().cells().isEmpty())
                        .map(run -> List.of(
                                run.host().cpu(),
                                run.host().cores(),
                                run.host().os(),
                                run.setup().jvms(),
                                run.setup().libraries(),
                                run.versions()))
                        .distinct()
                        .count()
                <= 1;
        return alike ? Optional.of(new Input<>(name + "ranks", joined())) : Optional.empty();
    }

    private Run joined() {
        // An idle rank may be on any machine.
        Run first = runs().stream()
                .filter(run -> !run.setup().cells().isEmpty())
                .findFirst()
                .orElse(runs().get(0));
        // Forks with the same group number count as having taken turns, so each rank gets its own numbers.
        List<Fork> forks = runs().stream()
                .flatMap(run -> run.forks().stream()
                        .map(fork -> fork.inGroup(
                                fork.group() * size() + shardOf(run).rank())))
                .toList();
        Setup setup = new Setup(
                first.setup().command(),
                first.setup().settings(),
                all(run -> run.setup().cells()).stream()
                        .sorted(Comparator.comparingLong(cell -> cell.number(Axis.SIZE)))
                        .toList(),
                all(run -> run.setup().algorithms()),
                all(run -> run.setup().payloads()),
                all(run -> run.setup().libraries()),
                all(run -> run.setup().jvms()),
                null);
        return new Run(
                first.id() + "-joined",
                first.started(),
                true,
                first.versions(),
                first.host(),
                setup,
                all(Run::notes),
                all(Run::gaps),
                forks,
                List.of(),
                first.study());
    }

    private <T> List<T> all(Function<Run, List<T>> part) {
        return runs().stream()
                .flatMap(run -> part.apply(run).stream())
                .distinct()
                .toList();
    }
}
