package hashbench.measure.plan;

import hashbench.measure.Request;
import hashbench.measure.plan.Conditions.Condition;
import hashbench.measure.plan.Contenders.Contender;
import hashbench.result.BadInputException;
import hashbench.result.Key;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Multiplies out a request's axes. */
public final class Cells {
    private static final int MAX_CELLS = 2000;

    private Cells() {}

    public static List<Cell> of(Request request) {
        List<Condition> conditions = Conditions.of(request);
        List<Contender> contenders = Contenders.of(request);
        checkCount((long) conditions.size() * contenders.size());
        List<Cell> cells = new ArrayList<>();
        for (Condition under : conditions) {
            for (Contender who : contenders) {
                cells.add(new Cell(
                        who.algorithm(),
                        who.provider(),
                        who.jvm(),
                        who.jvmArgs(),
                        under.workload(),
                        under.source(),
                        under.loops(),
                        under.threads(),
                        under.processes(),
                        under.trap()));
            }
        }
        // A trap may be written for one provider, or bring its own hash and so be the same for all.
        Set<Key> seen = new HashSet<>();
        cells.removeIf(cell -> !cell.suitsTrap() || !seen.add(cell.key()));
        if (!cells.isEmpty()
                && cells.stream()
                        .allMatch(cell ->
                                cell.algorithm().checksum() && cell.workload().usesVault())) {
            throw OptionTable.ALGORITHMS.refusal(
                    "a vault needs a cryptographic hash, not a checksum. Use -a blake3.", OptionTable.WORKLOADS);
        }
        return cells;
    }

    static void checkCount(long cells) {
        if (cells > MAX_CELLS) {
            throw new BadInputException("these options multiply to more than the limit of " + MAX_CELLS
                    + " cells. Split them over several runs.");
        }
    }
}
