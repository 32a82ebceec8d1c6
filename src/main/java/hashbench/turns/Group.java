package hashbench.turns;

import hashbench.result.Gap;
import hashbench.result.Key;
import java.util.List;
import java.util.function.Predicate;

/** Cells whose forks of one round take turns. */
public record Group(int round, List<Load> cells) {
    /** A cell that failed or is unsupported gets no further forks. */
    public Group without(List<Gap> gaps) {
        return keeping(cell -> gaps.stream().map(Gap::cell).noneMatch(cell::equals));
    }

    Group keeping(Predicate<Key> test) {
        return new Group(
                round, cells.stream().filter(load -> test.test(load.cell())).toList());
    }
}
