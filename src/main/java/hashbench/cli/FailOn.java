package hashbench.cli;

import hashbench.measure.Names;
import hashbench.result.compare.Change;
import hashbench.result.compare.Comparison;
import hashbench.result.compare.Verdict;
import hashbench.support.Keyword;
import java.util.List;

/** What can make {@code compare} exit with 1. */
enum FailOn implements Keyword {
    SLOWER,
    MISSING,
    INCONCLUSIVE,
    ALLOCATION;

    static final String OPTION = "--fail-on";

    static List<FailOn> read(List<String> typed) {
        return typed.stream()
                .map(name -> Names.choose(OPTION + " value", name.strip(), values()))
                .distinct()
                .toList();
    }

    List<Change> in(Comparison comparison) {
        return switch (this) {
            case SLOWER -> comparison.with(Verdict.SLOWER);
            case MISSING -> comparison.with(Verdict.MISSING);
            case INCONCLUSIVE -> comparison.with(Verdict.INCONCLUSIVE);
            case ALLOCATION -> comparison.withMoreGarbage();
        };
    }
}
