package hashbench.measure;

import hashbench.measure.Timetable.Group;
import hashbench.result.Fork;
import hashbench.result.Gap;
import hashbench.result.Settings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;

/** Runs one group: starts its forks, hands out their turns, and collects what they did. Only one cell runs at a time. */
final class GroupRunner {
    /** What stays the same for all groups of a run. */
    record Context(
            Settings settings,
            Scratch scratch,
            Verifier verifier,
            Counters.Hardware hardware,
            Progress progress,
            Shutdown shutdown,
            Optional<Team> team) {}

    record Outcome(List<Fork> forks, List<Gap> gaps) {}

    interface Step {
        void apply(LiveCell live) throws CellException, IOException;
    }

    private final Context context;
    private final Random order;
    private final List<LiveCell> alive = new ArrayList<>();
    private final List<Gap> gaps = new ArrayList<>();

    private GroupRunner(Context context, int number) {
        this.context = context;
        this.order = order(context, number);
    }

    private static Random order(Context context, int number) {
        return new Random(context.settings().seed() * 1_000_003 + number);
    }

    /** {@code number} tells this group from the run's others. */
    static Outcome run(Group group, int number, Context context) throws IOException {
        GroupRunner runner = new GroupRunner(context, number);
        try {
            runner.start(group.cells());
            runner.warmUp();
            Optional<Lockstep> lockstep = context.team().map(team -> new Lockstep(team, runner, group.cells()));
            if (lockstep.isPresent()) {
                lockstep.get().measure(order(context, number));
            } else {
                runner.measure();
            }
            List<Fork> forks = runner.finish(group.round(), number);
            // A fork can still fail as it ends, and all ranks must go on with the same cells.
            lockstep.ifPresent(Lockstep::agree);
            return new Outcome(forks, runner.gaps);
        } finally {
            runner.alive.forEach(LiveCell::close);
        }
    }

    private void start(List<Cell> cells) throws IOException {
        cells.forEach(cell -> alive.add(new LiveCell(cell, context.settings(), new Counters(context.hardware()))));
        pass(live -> true, live -> live.launch(context.scratch()));
        pass(live -> true, live -> {
            live.awaitReady();
            context.progress().started();
        });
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
    private void measure() throws IOException {
        pass(live -> true, LiveCell::beginMeasuring);
        while (alive.stream().anyMatch(GroupRunner::isUnfinished)) {
            double horizon = alive.stream()
                    .filter(GroupRunner::isUnfinished)
                    .mapToDouble(live -> live.pace().progressAfterNextTurn())
                    .min()
                    .orElseThrow();
            pass(live -> isUnfinished(live) && live.pace().progress() <= horizon, this::measureTurn);
        }
    }

    void measureTurn(LiveCell live) throws CellException {
        context.progress().measured(live.cell(), live.measure());
    }

    boolean hasTurnsLeft(Cell cell) {
        return alive.stream().anyMatch(live -> live.cell().equals(cell) && isUnfinished(live));
    }

    private static boolean isUnfinished(LiveCell live) {
        return live.pace().progress() < 1;
    }

    private List<Fork> finish(int round, int number) throws IOException {
        List<LiveCell> inPlanOrder = List.copyOf(alive);
        List<Fork> forks = new ArrayList<>();
        pass(live -> true, LiveCell::beginFinish);
        for (LiveCell live : inPlanOrder) {
            pass(live::equals, ending -> forks.add(ending.awaitFinish(round, number, context.verifier())));
        }
        return forks;
    }

    /** Applies a step to the chosen cells in a fresh random order. A cell that fails becomes a gap at once. */
    void pass(Predicate<LiveCell> chosen, Step step) throws IOException {
        List<LiveCell> queue = new ArrayList<>(alive.stream().filter(chosen).toList());
        Collections.shuffle(queue, order);
        for (LiveCell live : queue) {
            context.shutdown().parkIfStopping();
            try {
                step.apply(live);
            } catch (CellException e) {
                context.shutdown().parkIfSignalFollows();
                drop(live.cell(), e);
            }
        }
    }

    /** Makes the cell a gap, unless it is one. */
    void drop(Cell cell, CellException cause) {
        alive.stream().filter(live -> live.cell().equals(cell)).findFirst().ifPresent(live -> {
            live.close();
            alive.remove(live);
            gaps.add(cause.gapFor(cell));
            context.progress().dropped(cell, cause.gapFor(cell));
        });
    }

    Optional<Gap> gapOf(Cell cell) {
        return gaps.stream().filter(gap -> gap.cell().equals(cell.key())).findFirst();
    }
}
