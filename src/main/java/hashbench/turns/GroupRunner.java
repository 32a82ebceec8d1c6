package hashbench.turns;

import hashbench.host.Counters;
import hashbench.result.Fork;
import hashbench.result.Gap;
import hashbench.result.Key;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;

/** Runs one group: starts its forks, hands out their turns, and collects what they did. Only one cell runs at a time. */
final class GroupRunner {

    record Outcome(List<Fork> forks, List<Gap> gaps) {}

    interface Step {
        void apply(LiveCell live) throws CellException, IOException;
    }

    private final Rounds rounds;
    private final Shutdown shutdown;
    private final Group group;
    private final int number;
    private final Random order;
    private final List<LiveCell> alive = new ArrayList<>();
    private final List<Gap> gaps = new ArrayList<>();

    /** {@code number} tells this group from the run's others. */
    GroupRunner(Rounds rounds, Shutdown shutdown, Group group, int number) {
        this.rounds = rounds;
        this.shutdown = shutdown;
        this.group = group;
        this.number = number;
        this.order = newOrder();
    }

    private Random newOrder() {
        return new Random(rounds.settings().seed() * 1_000_003 + number);
    }

    Outcome run() throws IOException {
        try {
            start();
            warmUp();
            Optional<Lockstep> lockstep = rounds.ranks()
                    .map(ranks -> new Lockstep(
                            ranks, this, group.cells().stream().map(Load::cell).toList()));
            if (lockstep.isPresent()) {
                lockstep.get().measure(newOrder());
            } else {
                measure();
            }
            List<Fork> forks = finish();
            // A fork can still fail as it ends, and all ranks must go on with the same cells.
            lockstep.ifPresent(Lockstep::agree);
            return new Outcome(forks, gaps);
        } finally {
            alive.forEach(LiveCell::close);
        }
    }

    private void start() throws IOException {
        for (Load load : group.cells()) {
            alive.add(new LiveCell(
                    load, rounds.author().describe(load.cell()), rounds.settings(), new Counters(rounds.hardware())));
        }
        pass(live -> true, live -> live.launch(rounds.scratch()));
        pass(live -> true, live -> {
            live.awaitReady();
            rounds.observer().started();
        });
    }

    private void warmUp() throws IOException {
        while (alive.stream().anyMatch(LiveCell::isWarming)) {
            pass(LiveCell::isWarming, live -> {
                live.warmUp();
                rounds.observer().warmedUp();
            });
        }
    }

    /**
     * With a loop count, a fast cell needs fewer turns than a slow one. It sits out the passes in which it is ahead, so
     * that every cell's turns are spread over the same stretch of time.
     */
    private void measure() throws IOException {
        pass(live -> true, LiveCell::beginMeasuring);
        while (alive.stream().anyMatch(GroupRunner::isUnfinished)) {
            double horizon = alive.stream()
                    .filter(GroupRunner::isUnfinished)
                    .mapToDouble(live -> live.sizer().progressAfterNextTurn())
                    .min()
                    .orElseThrow();
            pass(live -> isUnfinished(live) && live.sizer().progress() <= horizon, this::measureTurn);
        }
    }

    void measureTurn(LiveCell live) throws CellException {
        rounds.observer().measured(live.cell(), live.measure());
    }

    boolean hasTurnsLeft(Key cell) {
        return alive.stream().anyMatch(live -> live.cell().equals(cell) && isUnfinished(live));
    }

    private static boolean isUnfinished(LiveCell live) {
        return live.sizer().progress() < 1;
    }

    private List<Fork> finish() throws IOException {
        List<LiveCell> inPlanOrder = List.copyOf(alive);
        List<Fork> forks = new ArrayList<>();
        pass(live -> true, LiveCell::beginFinish);
        for (LiveCell live : inPlanOrder) {
            pass(live::equals, ending -> forks.add(ending.awaitFinish(group.round(), number)));
        }
        return forks;
    }

    /** Applies a step to the chosen cells in a fresh random order. A cell that fails becomes a gap at once. */
    void pass(Predicate<LiveCell> chosen, Step step) throws IOException {
        List<LiveCell> queue = new ArrayList<>(alive.stream().filter(chosen).toList());
        Collections.shuffle(queue, order);
        for (LiveCell live : queue) {
            shutdown.parkIfStopping();
            try {
                step.apply(live);
            } catch (CellException e) {
                shutdown.parkIfSignalFollows();
                drop(live.cell(), e);
            }
        }
    }

    /** Makes the cell a gap, unless it is one. */
    void drop(Key cell, CellException cause) {
        alive.stream().filter(live -> live.cell().equals(cell)).findFirst().ifPresent(live -> {
            live.close();
            alive.remove(live);
            gaps.add(cause.gapFor(cell));
            rounds.observer().dropped(cause.gapFor(cell));
        });
    }

    Optional<Gap> gapOf(Key cell) {
        return gaps.stream().filter(gap -> gap.cell().equals(cell)).findFirst();
    }
}
