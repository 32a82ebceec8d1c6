package hashbench.turns;

import hashbench.host.Counters;
import hashbench.result.Fork;
import hashbench.result.Run;
import hashbench.result.Settings;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The engine: measures a timetable group by group, and saves the run after each. Until it is closed, a signal kills its forks. */
public final class Rounds implements AutoCloseable {
    /** Where a run is kept as it grows. */
    public interface Store {
        void save(Run run) throws IOException;
    }

    /**
     * What stays the same for all groups of a run.
     *
     * @param hardware the counters to read in each turn
     * @param ranks others that take every turn together with us
     */
    public record Context(
            Settings settings,
            ForkSpec.Author author,
            Counters.Hardware hardware,
            Optional<Barrier> ranks,
            Observer observer) {}

    private final Context context;
    private final Launcher launcher;
    private final Shutdown shutdown;

    /** {@code forksToCome} may be a guess. */
    public Rounds(Context context, Scratch scratch, long forksToCome) {
        this.context = context;
        this.launcher = new Launcher(scratch.folder(), context.settings(), forksToCome);
        this.shutdown = new Shutdown(() -> {
            scratch.close();
            context.observer().interrupted();
        });
    }

    /** Adds the groups' forks and gaps to those that the run has. Whether it is then complete is for the caller to say. */
    public Run measure(Run start, List<Group> groups, Store store) throws IOException {
        Run run = start;
        int number = run.forks().stream().mapToInt(Fork::group).max().orElse(0);
        for (Group planned : groups) {
            Group group = planned.without(run.gaps());
            if (!group.cells().isEmpty()) {
                context.observer().groupBegins(group);
                GroupRunner.Outcome outcome = new GroupRunner(context, launcher, shutdown, group, ++number).run();
                run = run.with(
                        Stream.concat(run.forks().stream(), outcome.forks().stream())
                                .toList(),
                        Stream.concat(run.gaps().stream(), outcome.gaps().stream())
                                .toList(),
                        false);
                store.save(run);
                context.observer().groupEnded(group);
            }
        }
        return run;
    }

    @Override
    public void close() {
        shutdown.close();
    }
}
