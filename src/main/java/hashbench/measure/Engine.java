package hashbench.measure;

import hashbench.host.Counters;
import hashbench.result.Goal;
import hashbench.result.Run;
import hashbench.turns.Group;
import hashbench.turns.Rounds;
import hashbench.turns.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Measures a plan, and saves the run after each group of forks. The caller holds the {@link MachineLock}. */
public final class Engine {
    private final Plan plan;
    private final RunStore store;
    private final Listener listener;

    public Engine(Plan plan, Path resultFile, Listener listener) {
        this(plan, RunStore.at(resultFile), listener);
    }

    public Engine(Plan plan, RunStore store, Listener listener) {
        this.plan = plan;
        this.store = store;
        this.listener = listener;
    }

    /** Measures the whole plan, or what {@code earlier} left undone. */
    public Run run(Optional<Run> earlier) throws IOException {

        try (Scratch scratch = new Scratch()) {
            Counters.Hardware hardware =
                    plan.settings().counters() ? Counters.Hardware.probe() : Counters.Hardware.NONE;
            HashInputs inputs = new HashInputs(scratch.folder());
            Run fresh = FreshRun.of(plan, inputs, hardware);
            Run run = earlier.map(stored -> Resumption.of(stored, fresh)).orElse(fresh);
            List<Group> groups = plan.leftOf(run).stream()
                    .map(group -> group.without(run.gaps()))
                    .toList();
            Forecast forecast = new Forecast(plan, groups, run.forks());
            store.save(run);
            listener.begun(forecast, fresh.notes());
            Progress progress = new Progress(forecast, groups, plan.settings(), listener);
            Rounds.Context context = new Rounds.Context(
                    plan.settings(),
                    new HashForks(plan, inputs, run.setup()),
                    hardware,
                    plan.team().map(Team::barrier),
                    progress);
            Goal goal = plan.settings().goal();
            long forks = goal != null
                    ? Long.MAX_VALUE
                    : groups.stream().mapToLong(group -> group.cells().size()).sum();
            try (Rounds rounds = new Rounds(context, scratch, forks)) {
                Run done = rounds.measure(run, groups, store::save);
                if (goal != null) {
                    done = new Pursuit(plan, goal, rounds, store, progress).finish(done);
                }
                Run complete = done.with(done.forks(), done.gaps(), true);
                store.save(complete);
                listener.ended();
                return complete;
            }
        }
    }
}
