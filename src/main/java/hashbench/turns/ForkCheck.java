package hashbench.turns;

import hashbench.result.Turn;
import hashbench.turns.fork.ForkSummary;
import hashbench.turns.fork.Wire.Thrown;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Tells whether a fork did the right work. Only the author of a {@link ForkSpec} can know that. */
public interface ForkCheck {
    /** What the check adds to a fork's record: the library that did the work, and any totals of its own. */
    record Verified(String library, Map<String, Long> counters) {}

    /** Called for each process once it has ended. In a counted loop, {@code operations} is what each thread was told to do, warm-up included. */
    Verified verify(long operations, ForkSummary summary) throws CellException, IOException;

    /** Why these turns did not run the code that is meant, however steady they look. A fork warms up until that ends. */
    default Optional<String> flawIn(List<Turn> turns) {
        return Optional.empty();
    }

    /** Puts an exception of the benchmark into words, if it is one that the author knows. */
    default Optional<CellException> explain(Thrown thrown) {
        return Optional.empty();
    }

    /** What to try if a fork stops answering; empty if there is nothing. */
    default String remedyForHang() {
        return "";
    }
}
