package hashbench.measure;

import hashbench.measure.Timetable.Group;
import hashbench.result.Fork;
import hashbench.result.Gap;
import hashbench.result.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Measures a plan group by group, and saves the run after each. The caller holds the {@link MachineLock}. */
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
        UnsafeWarning.silence();
        try (Scratch scratch = new Scratch()) {
            Counters.Hardware hardware =
                    plan.settings().counters() ? Counters.Hardware.probe() : Counters.Hardware.NONE;
            Run fresh = FreshRun.of(plan, scratch, hardware);
            Run run = earlier.map(stored -> Resumption.of(stored, fresh)).orElse(fresh);
            List<Group> groups = Timetable.of(plan, run.forks()).stream()
                    .map(group -> withoutGaps(group, run.gaps()))
                    .toList();
            Forecast forecast = new Forecast(plan, groups);
            store.save(run);
            try (Shutdown shutdown = new Shutdown(() -> {
                scratch.close();
                listener.interrupted();
            })) {
                listener.begun(forecast, fresh.notes());
                Progress progress =
                        new Progress(forecast, groups, plan.settings().forks(), listener);
                Verifier verifier = new Verifier(scratch, run.setup().libraries());
                return measure(
                        run,
                        groups,
                        new GroupRunner.Context(
                                plan.settings(), scratch, verifier, hardware, progress, shutdown, plan.team()));
            }
        }
    }

    private Run measure(Run start, List<Group> groups, GroupRunner.Context context) throws IOException {
        List<Fork> forks = new ArrayList<>(start.forks());
        List<Gap> gaps = new ArrayList<>(start.gaps());
        int number = forks.stream().mapToInt(Fork::group).max().orElse(0);
        for (Group planned : groups) {
            Group group = withoutGaps(planned, gaps);
            if (!group.cells().isEmpty()) {
                context.progress().beginGroup(group);
                GroupRunner.Outcome outcome = GroupRunner.run(group, ++number, context);
                forks.addAll(outcome.forks());
                gaps.addAll(outcome.gaps());
                store.save(start.with(forks, gaps, false));
                context.progress().endGroup(group);
            }
        }
        Run complete = start.with(forks, gaps, true);
        store.save(complete);
        listener.ended();
        return complete;
    }

    /** A cell that failed or is unsupported gets no further forks. */
    private static Group withoutGaps(Group group, List<Gap> gaps) {
        List<Cell> cells = new ArrayList<>(group.cells());
        cells.removeIf(cell -> gaps.stream().map(Gap::cell).anyMatch(cell.key()::equals));
        return new Group(group.round(), cells);
    }
}
