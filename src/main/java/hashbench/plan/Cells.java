package hashbench.plan;

import hashbench.digest.DigestProvider;
import hashbench.result.Axis;
import hashbench.result.Key;
import hashbench.result.StudyPart;
import hashbench.support.BadInputException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Multiplies out a request's axes. */
public final class Cells {
    static final int MAX_CELLS = 2000;

    private Cells() {}

    static List<Cell> of(Request request) {
        return of(request, Contenders.of(request));
    }

    static List<Cell> of(Request request, List<Cell> contenders) {
        List<Cell> cells = Conditions.of(request, contenders);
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

    /** The wanted cells, where the request's one library takes the place of the bundled Bouncy Castle. */
    public static List<Cell> replacing(Request request, Predicate<Key> wanted) {
        for (Option<List<Named>> option : List.of(OptionTable.JVM, OptionTable.LIBRARY)) {
            if (option.find(request).filter(uses -> uses.size() > 1).isPresent()) {
                throw option.refusal("a study takes one " + option.name()
                        + ", in place of its own. Run it once for each, and give both folders to `report`.");
            }
        }
        Optional<DigestProvider> library =
                Libraries.of(request.without(OptionTable.EXERCISE), Machines.of(request)).all().stream()
                        .findFirst();
        return of(request.without(OptionTable.LIBRARY, OptionTable.CLASSPATH)).stream()
                .filter(cell -> wanted.test(cell.key()))
                .map(cell -> library.filter(other -> cell.isOffered()
                                && cell.key().get(Axis.PROVIDER).equals(StudyPart.REPLACEABLE)
                                && !Libraries.isOwnHash(other)
                                && other.offers(cell.algorithm()))
                        .map(cell::withProvider)
                        .orElse(cell))
                .toList();
    }

    static void checkCount(long cells) {
        if (cells > MAX_CELLS) {
            throw new BadInputException("these options multiply to more than the limit of " + MAX_CELLS
                    + " cells. Split them over several runs.");
        }
    }
}
