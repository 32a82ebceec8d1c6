package hashbench.result.compare;

import hashbench.result.Host;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Says why a difference between two sides that took no turns need not be the code's. */
final class Fairness {
    private Fairness() {}

    static Optional<String> ofMachines(@Nullable Host before, @Nullable Host after) {
        return before == null || after == null || before.isLike(after)
                ? Optional.empty()
                : Optional.of("the two ran on unlike CPUs");
    }

    static Optional<String> ofLoad(boolean oldDisturbed, boolean newDisturbed) {
        String which = oldDisturbed && newDisturbed ? "both sides were" : oldDisturbed ? "old was" : "new was";
        return Optional.of(which + " disturbed by other work").filter(why -> oldDisturbed || newDisturbed);
    }
}
