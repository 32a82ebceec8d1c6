package hashbench.study;

import hashbench.measure.Engine;
import hashbench.measure.Forecast;
import hashbench.measure.Inspection;
import hashbench.measure.Listener;
import hashbench.measure.Plan;
import hashbench.measure.Rank;
import hashbench.measure.RunStore;
import hashbench.measure.Sharding;
import hashbench.result.Key;
import hashbench.result.Run;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** One part of a study, planned for this machine. */
public sealed interface Step {
    Part part();

    /** What {@code --quick} changed. */
    List<String> thinned();

    List<Key> keys();

    /** For what {@code earlier} left undone. */
    Duration duration(Optional<Run> earlier);

    Run run(Optional<Run> earlier, RunStore store, Listener listener) throws IOException;

    /** This rank's share of the step that has this number. */
    Optional<Step> share(Rank rank, int number);

    /** A part that is timed in forks. */
    record Timed(Part part, List<String> thinned, Plan plan) implements Step {
        @Override
        public List<Key> keys() {
            return plan.offeredKeys();
        }

        @Override
        public Duration duration(Optional<Run> earlier) {
            return Forecast.of(plan, earlier).duration();
        }

        @Override
        public Run run(Optional<Run> earlier, RunStore store, Listener listener) throws IOException {
            return new Engine(plan, store, listener).run(earlier);
        }

        /** Even an empty share is run, so that a report can tell it from a missing rank. */
        @Override
        public Optional<Step> share(Rank rank, int number) {
            return Optional.of(new Timed(part, thinned, Sharding.share(plan, rank, number)));
        }
    }

    /** A part that checks quality. It is short, so it is neither cut into shares nor resumed halfway. */
    record Counted(Part part, List<String> thinned, Inspection inspection) implements Step {
        @Override
        public List<Key> keys() {
            return inspection.keys();
        }

        @Override
        public Duration duration(Optional<Run> earlier) {
            return earlier.isPresent() ? Duration.ZERO : inspection.duration();
        }

        @Override
        public Run run(Optional<Run> earlier, RunStore store, Listener listener) throws IOException {
            Run run = earlier.orElseGet(() -> inspection.run(share -> listener.progressed(
                    share,
                    Duration.ofNanos(
                            (long) ((1 - share) * (double) inspection.duration().toNanos())),
                    "counting")));
            store.save(run);
            return run;
        }

        @Override
        public Optional<Step> share(Rank rank, int number) {
            return number % rank.count() == rank.index() ? Optional.of(this) : Optional.empty();
        }
    }
}
