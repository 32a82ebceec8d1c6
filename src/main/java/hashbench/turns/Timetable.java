package hashbench.turns;

import hashbench.result.Fork;
import hashbench.result.Key;
import hashbench.result.Schedule;
import hashbench.result.Settings;
import hashbench.support.Groups;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Decides which forks are alive together, and in what order the groups run. */
public final class Timetable {
    /** With more, a cell's turns come too far apart to see the same drift as its rivals'. */
    private static final int MAX_CELLS_IN_GROUP = 32;

    private Timetable() {}

    /** The groups that are still to run, given the forks that are done. {@code memory} is for all live forks together. */
    public static List<Group> of(List<Load> cells, Settings settings, long memory, List<Fork> done) {
        record Slot(Key cell, int round) {}
        Set<Slot> filled =
                done.stream().map(fork -> new Slot(fork.cell(), fork.round())).collect(Collectors.toSet());
        return whole(cells, settings, memory).stream()
                .map(group -> group.keeping(cell -> !filled.contains(new Slot(cell, group.round()))))
                .filter(group -> !group.cells().isEmpty())
                .toList();
    }

    private static List<Group> whole(List<Load> cells, Settings settings, long memory) {
        List<Integer> rounds =
                IntStream.rangeClosed(1, settings.forks()).boxed().toList();
        List<Group> groups = new ArrayList<>();
        Random order = new Random(settings.seed());
        if (settings.schedule() == Schedule.SEQUENTIAL) {
            cells.forEach(cell -> rounds.forEach(round -> groups.add(new Group(round, List.of(cell)))));
            return groups;
        }
        Predicate<Load> alone = cell -> settings.schedule() == Schedule.ROUNDS || cell.needsSolitude();
        List<List<Load>> packs = pack(cells.stream().filter(alone.negate()).toList(), memory);
        for (int round : rounds) {
            packs.forEach(pack -> groups.add(new Group(round, pack)));
            List<Load> solitary = new ArrayList<>(cells.stream().filter(alone).toList());
            Collections.shuffle(solitary, order);
            solitary.forEach(cell -> groups.add(new Group(round, List.of(cell))));
        }
        return groups;
    }

    /** Keeps the cells of one contest together, unless the contest alone is more than fits. */
    private static List<List<Load>> pack(List<Load> cells, long memory) {
        List<List<Load>> packs = new ArrayList<>();
        List<Load> open = new ArrayList<>();
        for (List<Load> rivals : Groups.of(cells, Load::contest)) {
            List<List<Load>> parts = fits(List.of(), rivals, memory)
                    ? List.of(rivals)
                    : rivals.stream().map(List::of).toList();
            for (List<Load> part : parts) {
                if (packs.isEmpty() || !fits(open, part, memory)) {
                    open = new ArrayList<>();
                    packs.add(open);
                }
                open.addAll(part);
            }
        }
        return packs;
    }

    private static boolean fits(List<Load> present, List<Load> more, long memory) {
        return present.size() + more.size() <= MAX_CELLS_IN_GROUP
                && Stream.concat(present.stream(), more.stream())
                                .mapToLong(Load::memoryBytes)
                                .sum()
                        <= memory;
    }
}
