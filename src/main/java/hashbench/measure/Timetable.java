package hashbench.measure;

import hashbench.result.Axis;
import hashbench.result.Fork;
import hashbench.result.Key;
import hashbench.result.Schedule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Decides which forks are alive together, and in what order the groups run. */
final class Timetable {
    /** With more, a cell's turns come too far apart to see the same drift as its rivals'. */
    private static final int MAX_CELLS_IN_GROUP = 32;

    /** Cells whose forks of one round take turns. */
    record Group(int round, List<Cell> cells) {}

    private Timetable() {}

    /** The groups that are still to run, given the forks that are done. */
    static List<Group> of(Plan plan, List<Fork> done) {
        List<Integer> rounds =
                IntStream.rangeClosed(1, plan.settings().forks()).boxed().toList();
        List<Group> groups = new ArrayList<>();
        if (plan.settings().schedule() == Schedule.SEQUENTIAL) {
            plan.offeredCells().forEach(cell -> rounds.forEach(round -> groups.add(new Group(round, List.of(cell)))));
            return withoutDone(groups, done);
        }
        if (plan.settings().schedule() == Schedule.ROUNDS) {
            Random order = new Random(plan.settings().seed());
            for (int round : rounds) {
                List<Cell> cells = new ArrayList<>(plan.offeredCells());
                Collections.shuffle(cells, order);
                cells.forEach(cell -> groups.add(new Group(round, List.of(cell))));
            }
            return withoutDone(groups, done);
        }
        List<List<Cell>> packs = pack(plan.offeredCells(), plan.memoryBytes());
        rounds.forEach(round -> packs.forEach(cells -> groups.add(new Group(round, cells))));
        return withoutDone(groups, done);
    }

    private static List<Group> withoutDone(List<Group> groups, List<Fork> done) {
        record Slot(Key cell, int round) {}
        Set<Slot> filled =
                done.stream().map(fork -> new Slot(fork.cell(), fork.round())).collect(Collectors.toSet());
        return groups.stream()
                .map(group -> new Group(
                        group.round(),
                        group.cells().stream()
                                .filter(cell -> !filled.contains(new Slot(cell.key(), group.round())))
                                .toList()))
                .filter(group -> !group.cells().isEmpty())
                .toList();
    }

    /** Keeps the cells of one ranking together, unless the ranking alone is more than fits. */
    private static List<List<Cell>> pack(List<Cell> cells, long memory) {
        List<List<Cell>> packs = new ArrayList<>();
        List<Cell> open = new ArrayList<>();
        for (List<Cell> ranking : cells.stream()
                .collect(Collectors.groupingBy(
                        cell -> cell.key().without(Axis.CONTENDER), LinkedHashMap::new, Collectors.toList()))
                .values()) {
            List<List<Cell>> parts = fits(List.of(), ranking, memory)
                    ? List.of(ranking)
                    : ranking.stream().map(List::of).toList();
            for (List<Cell> part : parts) {
                if (packs.isEmpty() || !fits(open, part, memory)) {
                    open = new ArrayList<>();
                    packs.add(open);
                }
                open.addAll(part);
            }
        }
        return packs;
    }

    private static boolean fits(List<Cell> present, List<Cell> more, long memory) {
        return present.size() + more.size() <= MAX_CELLS_IN_GROUP && footprint(present) + footprint(more) <= memory;
    }

    private static long footprint(List<Cell> cells) {
        return cells.stream().mapToLong(ForkFlags::footprint).sum();
    }
}
