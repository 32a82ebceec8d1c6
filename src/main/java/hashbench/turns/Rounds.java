package hashbench.turns;

import hashbench.host.Counters;
import hashbench.result.Fork;
import hashbench.result.Gap;
import hashbench.result.Key;
import hashbench.result.Run;
import hashbench.result.Settings;
import hashbench.result.benchmark.Manner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The engine: measures a timetable group by group, and saves the run after each. Until it is closed, a signal kills its forks. */
public final class Rounds implements AutoCloseable {
    /** Where a run is kept as it grows. */
    public interface Store {
        void save(Run run) throws IOException;

        /** Keeps what a fork printed, if it has a place for that. The run that it returns says where. */
        default Run keep(Run run, Key cell, String printed) throws IOException {
            return run;
        }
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
            Progress progress,
            Platform platform) {}

    /**
     * What became of one group's cells.
     *
     * @param spoiled whether a stop fell into iterations that cannot be done again
     * @param printed what forks printed because of the user's flags. Taking the secrets out is work, so that waits until it is asked for
     */
    public record Outcome(List<Fork> forks, List<Gap> gaps, boolean spoiled, Map<Key, Supplier<String>> printed) {}

    /** After so many spoiled tries a group counts as it is, since the machine may never be calm. */
    private static final int MAX_TRIES = 3;

    private final Context context;
    private final Path scratch;
    private final Launcher launcher;
    private final Shutdown shutdown;

    /** {@code forksToCome} may be a guess. */
    public Rounds(Context context, Scratch scratch, long forksToCome) {
        this.context = context;
        this.scratch = scratch.folder();
        this.launcher = new Launcher(scratch.folder(), context.settings(), forksToCome);
        this.shutdown = new Shutdown(() -> {
            scratch.close();
            context.progress().interrupted();
        });
    }

    /** Adds the groups' forks and gaps to those that the run has. Whether it is then complete is for the caller to say. */
    public Run measure(Run start, List<Group> groups, Store store) throws IOException {
        Run run = start;
        int number = run.allForks().stream().mapToInt(Fork::group).max().orElse(0);
        for (Group planned : groups) {
            Group group = planned.without(run.gaps());
            if (!group.cells().isEmpty()) {
                context.progress().groupBegins(group);
                Outcome outcome = run(group, ++number);
                List<Fork> counted = new ArrayList<>(run.forks());
                List<Fork> aside = new ArrayList<>(run.aside());
                outcome.forks().forEach(fork -> (fork.is(Manner.WITNESS) ? aside : counted).add(fork));
                run = run.withForks(counted)
                        .withGaps(Stream.concat(run.gaps().stream(), outcome.gaps().stream())
                                .toList())
                        .withAside(aside);
                for (Map.Entry<Key, Supplier<String>> printed :
                        outcome.printed().entrySet()) {
                    if (run.printouts().stream().noneMatch(kept -> kept.cell().equals(printed.getKey()))) {
                        run = store.keep(
                                run, printed.getKey(), printed.getValue().get());
                    }
                }
                store.save(run);
                context.progress().groupEnded(group);
            }
        }
        return run;
    }

    private Outcome run(Group group, int number) throws IOException {
        for (int tries = 1; ; tries++) {
            Outcome outcome = new GroupRunner(context, launcher, shutdown, group, number).run();
            if (!outcome.spoiled() || !outcome.gaps().isEmpty() || tries == MAX_TRIES) {
                return outcome;
            }
        }
    }

    /** Runs one fork alone, which is no part of any run. */
    public Outcome aside(Load load, ForkSpec spec, Settings settings, Progress progress) throws IOException {
        Context own = new Context(
                settings, cell -> spec, Counters.Hardware.NONE, Optional.empty(), progress, context.platform());
        return new GroupRunner(own, new Launcher(scratch, settings, 1), shutdown, new Group(1, List.of(load)), 1).run();
    }

    @Override
    public void close() {
        shutdown.close();
    }
}
