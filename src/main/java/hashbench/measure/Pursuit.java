package hashbench.measure;

import hashbench.result.Goal;
import hashbench.result.Key;
import hashbench.result.Look;
import hashbench.result.Run;
import hashbench.result.Settings;
import hashbench.result.compare.Outlook;
import hashbench.turns.Rounds;
import java.io.IOException;
import java.time.Duration;
import java.util.Set;

/** Adds rounds to a run until its {@link Goal} is reached or its budget ends. */
record Pursuit(Plan plan, Goal goal, Rounds rounds, RunStore store, Progress progress) {
    /** {@code start} has had all its rounds so far. */
    Run finish(Run start) throws IOException {
        Run run = start;
        while (true) {
            Outlook outlook = Outlook.of(run);
            progress.knownWithin(outlook.halfWidth());
            Set<Key> open = Set.copyOf(outlook.open());
            int done = run.setup().settings().forks();
            if (open.isEmpty()) {
                return run;
            }
            if (done == Goal.MAX_ROUNDS
                    || Outlook.spentOn(run.forks()).plus(nextRound(run, open)).toNanos() > goal.budgetNanos()) {
                return withLastLook(run, done);
            }
            Settings more = run.setup().settings().withForks(done + 1);
            run = rounds.measure(
                    run.withSettings(more), plan.keeping(open::contains).groups(more, run.forks()), store::save);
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
    private static Run withLastLook(Run run, int round) {
        if (run.forks().stream().anyMatch(fork -> fork.look() == Look.LAST)) {
            return run;
        }
        return run.with(
                run.forks().stream()
                        .map(fork ->
                                fork.round() == round && fork.look() == Look.INTERIM ? fork.after(Look.LAST) : fork)
                        .toList(),
                run.gaps(),
                false);
    }
}
