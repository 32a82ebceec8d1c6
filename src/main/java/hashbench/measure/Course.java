package hashbench.measure;

import hashbench.plan.BenchmarkCell;
import hashbench.plan.Plan;
import hashbench.result.Key;
import hashbench.result.Run;
import hashbench.result.Settings;
import hashbench.turns.Group;
import hashbench.turns.Progress;
import hashbench.turns.Rounds;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs a plan's rounds. Around each, it reviews how a user's benchmarks may be measured, and calls the witnesses that this needs. */
final class Course {
    private final Rounds rounds;
    private final Rounds.Store store;
    private final Progress progress;
    private Plan plan;

    Course(Plan plan, Rounds rounds, Rounds.Store store, Progress progress) {
        this.plan = plan;
        this.rounds = rounds;
        this.store = store;
        this.progress = progress;
    }

    /** With the approaches that the latest review gave. */
    Plan plan() {
        return plan;
    }

    /** Until every cell has the rounds that the run has begun. */
    Run finish(Run start) throws IOException {
        Run run = reviewed(start);
        for (List<Group> left = plan.leftOf(run); !left.isEmpty(); left = plan.leftOf(run)) {
            progress.expect(left);
            int round = left.get(0).round();
            boolean mayChange = left.stream().anyMatch(Group::awaitsReview);
            run = measure(
                    run,
                    left.stream()
                            .takeWhile(group -> !mayChange || group.round() == round)
                            .toList());
        }
        return run;
    }

    /** Gives each of the cells one more fork, in the round that the map names. */
    Run add(Run run, Map<Key, Integer> next) throws IOException {
        Settings settings = run.setup().settings();
        Settings more = settings.withForks(Math.max(settings.forks(), Collections.max(next.values())));
        return measure(
                run.withSettings(more),
                plan.keeping(next::containsKey).withSettings(more).groups(run.forks()).stream()
                        .map(group -> group.keeping(cell -> next.getOrDefault(cell, 0) == group.round()))
                        .toList());
    }

    private Run measure(Run run, List<Group> groups) throws IOException {
        return reviewed(rounds.measure(run, groups, store));
    }

    private Run reviewed(Run start) throws IOException {
        Run run = start;
        while (true) {
            Review review = Review.of(plan.offered(BenchmarkCell.class), run);
            run = review.run();
            plan = plan.replacing(review.cells());
            List<Group> witnesses = plan.witnesses(run.gaps());
            if (witnesses.isEmpty()) {
                return run;
            }
            progress.expect(
                    Stream.concat(witnesses.stream(), plan.leftOf(run).stream()).toList());
            run = rounds.measure(run, witnesses, store);
        }
    }
}
