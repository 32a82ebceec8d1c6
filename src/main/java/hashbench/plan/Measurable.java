package hashbench.plan;

import hashbench.result.Key;
import hashbench.turns.Load;
import hashbench.why.Profiling;
import java.util.Optional;

/** A cell of a plan: a hash, or one of a user's benchmarks. */
public sealed interface Measurable permits Cell, BenchmarkCell {
    Key key();

    Load load();

    /** The same for a fork that is profiled, unless it must not be. */
    Optional<Profiling.Subject> toProfile();

    Jvm jvm();

    JvmArgs jvmArgs();

    /** Why it gets no forks, if it gets none. */
    Optional<String> whyNotOffered();

    default boolean isOffered() {
        return whyNotOffered().isEmpty();
    }
}
