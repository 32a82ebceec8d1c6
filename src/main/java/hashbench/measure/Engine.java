package hashbench.measure;

import hashbench.host.Counters;
import hashbench.plan.BenchmarkCell;
import hashbench.plan.Cell;
import hashbench.plan.Measurable;
import hashbench.plan.Plan;
import hashbench.result.Goal;
import hashbench.result.Key;
import hashbench.result.Run;
import hashbench.turns.ForkSpec;
import hashbench.turns.Progress;
import hashbench.turns.Rounds;
import hashbench.turns.Scratch;
import hashbench.why.Profiling;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** Measures a plan, and saves the run after each group of forks. */
public class Engine implements Step {
    private final Plan plan;

    public Engine(Plan plan) {
        this.plan = plan;
    }

    public Plan plan() {
        return plan;
    }

    @Override
    public List<Key> keys() {
        return plan.offeredKeys();
    }

    @Override
    public Duration duration(Optional<Run> earlier) {
        return new Forecast(plan, earlier).duration();
    }

    @Override
    public Run run(Optional<Run> earlier, Context context) throws IOException {
        try (Scratch scratch = new Scratch()) {
            Counters.Hardware hardware =
                    plan.settings().counters() ? Counters.Hardware.probe() : Counters.Hardware.NONE;
            HashInputs inputs = new HashInputs(scratch.folder());
            Run fresh = FreshRun.of(plan, inputs, hardware);
            Run run = earlier.map(stored -> Resumption.of(stored, fresh)).orElse(fresh);
            Progress progress = context.progress();
            context.store().save(run);
            progress.begun(run, fresh.notes());

            HashForks hashes = new HashForks(inputs, run.setup(), plan.edited());
            ForkSpec.Author author = authorWith(hashes);
            Goal goal = plan.settings().goal();
            long forks = goal != null
                    ? Long.MAX_VALUE
                    : plan.leftOf(run).stream()
                            .mapToLong(group -> group.cells().size())
                            .sum();
            try (Rounds rounds = new Rounds(
                    new Rounds.Context(plan.settings(), author, hardware, plan.team(), progress, context.platform()),
                    scratch,
                    forks)) {
                Course course = new Course(plan, rounds, new Printouts(context.store(), context.folder()), progress);
                run = course.finish(Examiner.examine(run, plan, hashes, rounds, progress));
                if (goal != null && !plan.cells().isEmpty()) {
                    run = new AdaptiveRounds(goal, course::add, progress).finish(run);
                }
                if (plan.profile()) {
                    List<Profiling.Subject> subjects = course.plan().offered(Measurable.class).stream()
                            .flatMap(cell -> cell.toProfile().stream())
                            .toList();
                    run = new Profiling(rounds, author, scratch.folder(), context.folder())
                            .addTo(run, subjects, context.store(), progress);
                }
                Run complete = run.withComplete(true);
                context.store().save(complete);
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
