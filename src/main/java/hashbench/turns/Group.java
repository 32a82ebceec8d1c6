package hashbench.turns;

import hashbench.result.Gap;
import hashbench.result.Key;
import hashbench.result.benchmark.Manner;
import java.util.List;
import java.util.function.Predicate;

/** Cells whose forks of one round take turns. */
public record Group(int round, List<Load> cells) {
    /** A cell that failed or is unsupported gets no further forks. */
    public Group without(List<Gap> gaps) {
        return keeping(cell -> gaps.stream().map(Gap::cell).noneMatch(cell::equals));
    }

    /** Whether a user's benchmark takes turns in it. If those do not suit it, it is measured again alone. */
    public boolean awaitsReview() {
        return cells.stream().anyMatch(load -> load.approach().isPresent() && !load.needsSolitude());
    }

    public boolean isWitness() {
        return cells.stream()
                .flatMap(load -> load.approach().stream())
                .anyMatch(approach -> approach.manner() == Manner.WITNESS);
    }

    public Group keeping(Predicate<Key> test) {
        return new Group(
                round, cells.stream().filter(load -> test.test(load.cell())).toList());
    }
}
