package hashbench.measure;

import hashbench.plan.Cell;
import hashbench.turns.ForkCheck;
import java.nio.file.Path;
import java.util.List;

/** The checks of hashes, for their judgement of turns, which needs no input. */
public final class Checks {
    private Checks() {}

    public static ForkCheck of(Cell cell) {
        return new HashCheck(cell, new HashInputs(Path.of("unused")), List.of());
    }
}
