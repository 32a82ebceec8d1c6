package hashbench.turns;

import hashbench.host.CpuUse;
import hashbench.result.Fork;
import hashbench.result.Gap;
import hashbench.result.Key;
import hashbench.support.Privacy;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Runs one group: starts its forks, hands out their turns, and collects what they did. Only one cell runs at a time. */
final class GroupRunner {

    interface Step {
        void apply(LiveCell live) throws CellException, IOException;
    }

    private final Rounds.Context context;
    private final Launcher launcher;
    private final Waiter waiter;
    private final Shutdown shutdown;
    private final Group group;
    private final int number;
    private final Random order;
    private final List<LiveCell> alive = new ArrayList<>();
    private final List<Gap> gaps = new ArrayList<>();

    /** {@code number} tells this group from the run's others. */
    GroupRunner(Rounds.Context context, Launcher launcher, Shutdown shutdown, Group group, int number) {
        this.context = context;
        this.launcher = launcher;
        this.waiter = new Waiter(context.platform());
        this.shutdown = shutdown;
        this.group = group;
        this.number = number;
        this.order = newOrder();
    }

    private Random newOrder() {
        return new Random(context.settings().seed() * 1_000_003 + number);
    }

    Rounds.Outcome run() throws IOException {
        try {
            long begin = waiter.awakeNanos();
            start();
            CpuUse beforeWarmUp = cpuUse();
            warmUp();
            CpuUse beforeMeasuring = cpuUse();
            Optional<Lockstep> lockstep = context.ranks()
                    .map(ranks -> new Lockstep(
                            ranks, this, group.cells().stream().map(Load::cell).toList()));
            if (lockstep.isPresent()) {
                lockstep.get().measure(newOrder());
            } else {
                measure(beforeMeasuring.quietestSince(beforeWarmUp));
            }
            // Other ranks on this machine are no other work: they are what is measured.
            List<Fork> forks = finish(Optional.of(cpuUse())
                    .filter(use -> lockstep.isEmpty() && !use.busyNanos().isEmpty())
                    .map(use -> use.otherCoresSince(beforeMeasuring)));
            // A fork can still fail as it ends, and all ranks must go on with the same cells.
            lockstep.ifPresent(Lockstep::agree);
            long share = (waiter.awakeNanos() - begin) / Math.max(1, forks.size());
            return new Rounds.Outcome(
                    forks.stream()
                            .map(fork -> fork.counting(Fork.WALL_NANOS, share))
                            .toList(),
                    gaps,
                    alive.stream().anyMatch(LiveCell::isSpoiled),
                    printed());
        } finally {
            alive.forEach(LiveCell::close);
        }
    }

    private Map<Key, Supplier<String>> printed() {
        Map<Key, Supplier<String>> printed = new LinkedHashMap<>();
        alive.forEach(live -> live.printed()
                .ifPresent(text -> printed.put(live.cell(), () -> Privacy.printout(text, live.secrets()))));
        return printed;
    }

    private CpuUse cpuUse() {
        return CpuUse.now(alive.stream().flatMap(live -> live.pids().stream()).toList());
    }

    private void start() throws IOException {
        for (Load load : group.cells()) {
            alive.add(new LiveCell(load, context, waiter));
        }
        pass(live -> true, live -> live.launch(launcher));
        pass(live -> true, LiveCell::connect);
        pass(live -> true, LiveCell::awaitReady);
    }

    private void warmUp() throws IOException {
        while (alive.stream().anyMatch(LiveCell::isWarming)) {
            pass(LiveCell::isWarming, live -> {
                live.warmUp();
                context.progress().warmedUp();
            });
        }
    }

    /**
     * With a loop count, a fast cell needs fewer turns than a slow one. It sits out the passes in which it is ahead, so
     * that every cell's turns are spread over the same stretch of time.
     */
    private void measure(Optional<Integer> cpu) throws IOException {
        // Two CPUs are not equally fast at one moment, so rivals share one.
        pass(live -> true, live -> live.beginMeasuring(cpu));
        pass(live -> true, live -> {
            while (live.isStartingCold() && isUnfinished(live)) {
                measureTurn(live);
            }
        });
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
        context.progress().measured(live.cell(), live.measure());
    }

    boolean hasTurnsLeft(Key cell) {
        return alive.stream().anyMatch(live -> live.cell().equals(cell) && isUnfinished(live));
    }

    private static boolean isUnfinished(LiveCell live) {
        return live.sizer().progress() < 1;
    }

    private List<Fork> finish(Optional<Double> otherCores) throws IOException {
        List<LiveCell> inPlanOrder = List.copyOf(alive);
        List<Fork> forks = new ArrayList<>();
        pass(live -> true, live -> live.beginFinish(otherCores));
        for (LiveCell live : inPlanOrder) {
            pass(live::equals, ending -> forks.add(ending.awaitFinish(group.round(), number, launcher)));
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
            Gap gap = cause.gapFor(cell, live.secrets());
            gaps.add(gap);
            context.progress().dropped(gap);
        });
    }

    Optional<Gap> gapOf(Key cell) {
        return gaps.stream().filter(gap -> gap.cell().equals(cell)).findFirst();
    }
}
