package hashbench.measure;

import hashbench.compare.GoalProgress;
import hashbench.result.Fork;
import hashbench.result.Goal;
import hashbench.result.Key;
import hashbench.result.Run;
import hashbench.stats.LogMean;
import hashbench.stats.Look;
import hashbench.support.Groups;
import hashbench.turns.Progress;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Adds rounds to a run until its {@link Goal} is reached or its budget ends. */
record AdaptiveRounds(Goal goal, Measurer measurer, Progress progress) {
    /** A comparison that cannot afford this many more rounds of all its open cells keeps to those that look worst. */
    private static final int ROUNDS_AHEAD = 4;

    /** Gives each of the cells one more fork, in the round that the map names. */
    interface Measurer {
        Run add(Run run, Map<Key, Integer> rounds) throws IOException;
    }

    /** {@code start} has had its first round. */
    Run finish(Run start) throws IOException {
        Run run = start;
        while (true) {
            GoalProgress goalProgress = GoalProgress.of(run);
            goalProgress.halfWidth().ifPresent(progress::knownWithin);
            if (goalProgress.open().isEmpty()) {
                return run;
            }
            Map<Key, List<Fork>> forks = Groups.by(run.forks(), Fork::cell);
            Map<Key, Integer> next = next(goalProgress.open(), forks, goal.budgetNanos() - run.spentNanos());
            if (next.isEmpty()) {
                return withLastLook(run, Set.copyOf(goalProgress.open()), forks);
            }
            run = measurer.add(run, next);
        }
    }

    private Map<Key, Integer> next(List<Key> open, Map<Key, List<Fork>> forks, long nanosLeft) {
        Map<Key, Integer> next = new LinkedHashMap<>();
        long nanos = 0;
        for (List<Key> together : inseparable(open)) {
            // One of them is behind if a run was interrupted, or if it had to begin again alone.
            int done = together.stream()
                    .mapToInt(cell -> rounds(forks, cell))
                    .min()
                    .orElseThrow();
            List<Key> due = together.stream()
                    .filter(cell -> rounds(forks, cell) == done)
                    .toList();
            long cost = due.stream()
                    .mapToLong(cell -> Fork.meanWallNanos(forks.getOrDefault(cell, List.of())))
                    .sum();
            if (done < LogMean.MAX_ROUNDS && nanos + cost <= (next.isEmpty() ? nanosLeft : nanosLeft / ROUNDS_AHEAD)) {
                due.forEach(cell -> next.put(cell, done + 1));
                nanos += cost;
            }
        }
        return next;
    }

    /** The cells that must share their rounds: the two sides of a verdict, or else all. */
    private List<List<Key>> inseparable(List<Key> open) {
        return goal.threshold() == null ? List.of(open) : Groups.of(open, Key::withoutSide);
    }

    private static int rounds(Map<Key, List<Fork>> forks, Key cell) {
        return forks.getOrDefault(cell, List.of()).stream()
                .mapToInt(Fork::round)
                .max()
                .orElse(0);
    }

    /** There is only one last look. A run that is resumed with a larger budget has had it. */
    private static Run withLastLook(Run run, Set<Key> open, Map<Key, List<Fork>> forks) {
        if (run.forks().stream().anyMatch(fork -> fork.look() == Look.LAST)) {
            return run;
        }
        return run.withForks(run.forks().stream()
                .map(fork -> open.contains(fork.cell())
                                && fork.look() == Look.INTERIM
                                && fork.round() == rounds(forks, fork.cell())
                        ? fork.withLook(Look.LAST)
                        : fork)
                .toList());
    }
}
