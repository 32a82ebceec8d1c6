package hashbench.turns;

import hashbench.host.Counters;
import hashbench.result.Fork;
import hashbench.result.Gap;
import hashbench.result.Run;
import hashbench.result.Settings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The engine: measures a timetable group by group, and saves the run after each.
 *
 * @param hardware the counters to read in each turn
 * @param ranks others that take every turn together with us
 */
public record Rounds(
        Settings settings,
        ForkSpec.Author author,
        Scratch scratch,
        Counters.Hardware hardware,
        Optional<Barrier> ranks,
        Observer observer) {
    /** Where a run is kept as it grows. */
    public interface Store {
        void save(Run run) throws IOException;
    }

    /** Adds the groups' forks and gaps to those that the run has. */
    public Run measure(Run start, List<Group> groups, Store store) throws IOException {
        RunnerInsides.prepare();
        List<Fork> forks = new ArrayList<>(start.forks());
        List<Gap> gaps = new ArrayList<>(start.gaps());
        int number = forks.stream().mapToInt(Fork::group).max().orElse(0);
        try (Shutdown shutdown = new Shutdown(() -> {
            scratch.close();
            observer.interrupted();
        })) {
            for (Group planned : groups) {
                Group group = planned.without(gaps);
                if (!group.cells().isEmpty()) {
                    observer.groupBegins(group);
                    GroupRunner.Outcome outcome = new GroupRunner(this, shutdown, group, ++number).run();
                    forks.addAll(outcome.forks());
                    gaps.addAll(outcome.gaps());
                    store.save(start.with(forks, gaps, false));
                    observer.groupEnded(group);
                }
            }
            Run complete = start.with(forks, gaps, true);
            store.save(complete);
            return complete;
        }
    }
}
