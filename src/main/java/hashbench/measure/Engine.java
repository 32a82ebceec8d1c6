package hashbench.measure;

import hashbench.host.Counters;
import hashbench.measure.plan.BenchmarkCell;
import hashbench.measure.plan.Cell;
import hashbench.measure.plan.Measurable;
import hashbench.result.Goal;
import hashbench.result.Key;
import hashbench.result.ResultFile;
import hashbench.result.Results;
import hashbench.result.Run;
import hashbench.turns.ForkSpec;
import hashbench.turns.Rounds;
import hashbench.turns.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** Measures a plan, and saves the run after each group of forks. The caller holds the {@link MachineLock}. */
public final class Engine {
    private final Plan plan;
    private final RunStore store;
    private final Optional<Path> folder;
    private final Listener listener;

    public Engine(Plan plan, Path resultFile, Listener listener) {
        this(
                plan,
                run -> ResultFile.write(
                        resultFile,
                        new Results(
                                List.of(run),
                                List.of(),
                                plan.purpose().threshold().orElse(null))),
                Optional.ofNullable(resultFile.toAbsolutePath().getParent()),
                listener);
    }

    /** With no folder to put them in, the recordings behind profiles are not kept. */
    public Engine(Plan plan, RunStore store, Listener listener) {
        this(plan, store, Optional.empty(), listener);
    }

    private Engine(Plan plan, RunStore store, Optional<Path> folder, Listener listener) {
        this.plan = plan;
        this.store = store;
        this.folder = folder;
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
            Forecast forecast = Forecast.of(plan, Optional.of(run));
            store.save(run);
            listener.begun(forecast, fresh.notes());
            Progress progress = new Progress(forecast, plan.settings(), listener);
            HashForks hashes = new HashForks(inputs, run.setup());
            ForkSpec.Author author = authorWith(hashes);
            Rounds.Context context = new Rounds.Context(
                    plan.settings(), author, hardware, plan.team().map(Team::barrier), progress);
            Goal goal = plan.settings().goal();
            long forks = goal != null
                    ? Long.MAX_VALUE
                    : plan.leftOf(run).stream()
                            .mapToLong(group -> group.cells().size())
                            .sum();
            try (Rounds rounds = new Rounds(context, scratch, forks)) {
                Course course = new Course(plan, rounds, store, progress);
                Run done = course.finish(Examiner.examine(run, plan, hashes, rounds, progress));
                if (goal != null) {
                    done = new Pursuit(goal, course::add, outlook -> progress.knownWithin(outlook.halfWidth()))
                            .finish(done);
                }
                if (plan.purpose().profile()) {
                    done = new Profiling(rounds, author, scratch.folder(), folder)
                            .addTo(done, course.plan(), store, progress);
                }
                Run complete = done.withComplete(true);
                store.save(complete);
                listener.ended();
                return complete;
            }
        }
    }

    private ForkSpec.Author authorWith(HashForks hashes) {
        Map<Key, Measurable> cells = plan.cells().stream().collect(Collectors.toMap(Measurable::key, cell -> cell));
        return load -> {
            Measurable cell = Objects.requireNonNull(cells.get(load.cell()));
            return cell instanceof Cell hash
                    ? hashes.describe(hash)
                    : new BenchmarkForks(((BenchmarkCell) cell)
                                    .withApproach(load.approach().orElseThrow()))
                            .describe();
        };
    }
}
