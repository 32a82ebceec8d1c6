package hashbench.cluster;

import hashbench.measure.Agenda;
import hashbench.measure.Engine;
import hashbench.measure.Resumption;
import hashbench.plan.BenchmarkCell;
import hashbench.plan.Cell;
import hashbench.plan.Libraries;
import hashbench.plan.Measurable;
import hashbench.plan.Plan;
import hashbench.plan.SuiteBudget;
import hashbench.result.Contests;
import hashbench.result.Key;
import hashbench.result.ResultFile;
import hashbench.result.Run;
import hashbench.result.Shard;
import hashbench.result.StudyPart;
import hashbench.support.BadInputException;
import hashbench.support.Groups;
import hashbench.support.Privacy;
import hashbench.usercode.ContentPrint;
import hashbench.usercode.UserFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes one rank's share from the whole work. */
public final class Sharding {
    private Sharding() {}

    /** Even an empty share of a plan is run, so that a report can tell it from a missing rank. Counting is short, and goes to one rank. */
    public static Agenda share(Agenda whole, Rank rank) {
        List<Agenda.Item> own = new ArrayList<>();
        for (int number = 0; number < whole.items().size(); number++) {
            Agenda.Item item = whole.items().get(number);
            if (item.step() instanceof Engine engine) {
                // A study asks for profiles only to name the steps of a curve, which it can also draw without.
                Plan plan = item.part().isPresent() ? engine.plan().withProfile(false) : engine.plan();
                own.add(new Agenda.Item(new Engine(share(plan, rank, number)), item.part()));
            } else if (number % rank.count() == rank.index()) {
                own.add(item);
            }
        }
        return new Agenda(own, whole.threshold()).withParts(part -> part.withAttempt(StudyPart.SHARDED));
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
        return whole.withCells(own)
                .withShard(Optional.of(
                        new Shard(rank.index(), rank.count(), fingerprint(whole, rank, false), null, null)));
    }

    /** Deals out the pairs of a comparison, so that both sides of each stay on one rank. */
    public static Plan shareOfPairs(Plan whole, Rank rank, double threshold) throws IOException {
        List<List<Measurable>> pairs =
                Groups.of(whole.cells(), cell -> cell.key().withoutSide());
        Set<Key> own = IntStream.range(0, pairs.size())
                .filter(number -> number % rank.count() == rank.index())
                .mapToObj(pairs::get)
                .flatMap(List::stream)
                .map(Measurable::key)
                .collect(Collectors.toSet());
        int judged = (int) pairs.stream()
                .filter(pair -> pair.stream().filter(Measurable::isOffered).count() == 2)
                .count();
        Shard.Judging judging = new Shard.Judging(threshold, judged, ContentPrint.of(codeOf(whole)));
        return SuiteBudget.fit(whole.withCells(whole.cells().stream()
                        .filter(cell -> own.contains(cell.key()))
                        .toList()))
                .withShard(Optional.of(new Shard(
                        rank.index(),
                        rank.count(),
                        Privacy.fingerprint(fingerprint(whole, rank, false) + threshold),
                        null,
                        judging)));
    }

    private static List<Path> codeOf(Plan plan) {
        return Stream.concat(
                        plan.cellsOf(BenchmarkCell.class).stream()
                                .flatMap(cell -> cell.source().code().usersClassPath().stream()),
                        plan.cellsOf(Cell.class).stream()
                                .flatMap(cell -> Libraries.filesOf(cell.provider()).stream())
                                .map(UserFile::path))
                .distinct()
                .toList();
    }

    /** Refuses a shared folder that holds the work of another plan. Rank 0 stands for the others, since a thousand ranks should not each read a thousand results. */
    public static void checkFolder(Path shared, Rank rank, String plan, boolean together) {
        for (Rank one : List.of(rank, new Rank(0, rank.count()))) {
            Path file = shared.resolve(one.folder()).resolve(ResultFile.NAME);
            for (Run stored : Files.exists(file) ? ResultFile.read(file).runs() : List.<Run>of()) {
                Shard shard = stored.setup().shard();
                if (shard == null || !shard.plan().equals(plan)) {
                    throw new BadInputException(
                            file.getParent()
                                    + " is from other options or another number of ranks. Give the same ones, or another --out.");
                }
                if (together && !stored.forks().isEmpty()) {
                    throw new BadInputException(
                            shared
                                    + " already holds results, and ranks that hash together cannot resume. Choose another --out.");
                }
            }
        }
    }

    /** The same for all ranks that were given the same plan. */
    public static String fingerprint(Plan whole, Rank rank, boolean together) {
        if (whole.profile()) {
            throw new BadInputException(
                    "--profile cannot go with --shard or --together. Profile on one machine, in a run of its own.");
        }
        List<String> cells = whole.cells().stream()
                .map(cell -> cell.key() + " " + cell.jvmArgs().flags())
                .toList();
        return Privacy.fingerprint(List.of(cells, Resumption.fixedPartOf(whole.settings()), rank.count(), together)
                .toString());
    }
}
