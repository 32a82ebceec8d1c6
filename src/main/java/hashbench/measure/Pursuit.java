package hashbench.measure;

import hashbench.result.Fork;
import hashbench.result.Goal;
import hashbench.result.Key;
import hashbench.result.Look;
import hashbench.result.Run;
import hashbench.result.Settings;
import hashbench.result.compare.Outlook;
import hashbench.turns.Group;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Adds rounds to a run until its {@link Goal} is reached or its budget ends. */
record Pursuit(Course course, Goal goal, Progress progress) {
    /** {@code start} has had all its rounds so far. */
    Run finish(Run start) throws IOException {
        Run run = start;
        while (true) {
            Outlook outlook = Outlook.of(run);
            progress.knownWithin(outlook.halfWidth());
            Set<Key> open = Set.copyOf(outlook.open());
            if (open.isEmpty()) {
                return run;
            }
            // A cell that has had to begin again alone is behind the others.
            Map<Key, Integer> done = run.forks().stream().collect(Collectors.toMap(Fork::cell, Fork::round, Math::max));
            int round = open.stream()
                            .mapToInt(cell -> done.getOrDefault(cell, 0))
                            .max()
                            .orElseThrow()
                    + 1;
            if (round > Goal.MAX_ROUNDS
                    || Outlook.spentOn(run.allForks())
                                    .plus(nextRound(run, open))
                                    .toNanos()
                            > goal.budgetNanos()) {
                return withLastLook(
                        run,
                        fork -> fork.round() == round - 1
                                || (open.contains(fork.cell()) && fork.round() == done.getOrDefault(fork.cell(), 0)));
            }
            Settings more = run.setup()
                    .settings()
                    .withForks(Math.max(round, run.setup().settings().forks()));
            List<Group> next = course.plan().keeping(open::contains).groups(more, run.forks()).stream()
                    .map(group -> group.keeping(cell -> group.round() == done.getOrDefault(cell, 0) + 1))
                    .toList();
            run = course.measure(run.withSettings(more), next);
        }
    }

    private static Duration nextRound(Run run, Set<Key> open) {
        return run.samples().stream()
                .filter(sample -> open.contains(sample.cell()))
                .map(sample ->
                        Outlook.spentOn(sample.forks()).dividedBy(sample.forks().size()))
                .reduce(Duration.ZERO, Duration::plus);
    }

    /** There is only one last look. A run that is resumed with a larger budget has had it. */
    private static Run withLastLook(Run run, Predicate<Fork> isLast) {
        if (run.forks().stream().anyMatch(fork -> fork.look() == Look.LAST)) {
            return run;
        }
        return run.with(
                run.forks().stream()
                        .map(fork -> isLast.test(fork) && fork.look() == Look.INTERIM ? fork.after(Look.LAST) : fork)
                        .toList(),
                run.gaps(),
                false);
    }
}
