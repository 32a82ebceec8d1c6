package hashbench.cli;

import hashbench.measure.Names;
import hashbench.result.compare.Change;
import hashbench.result.compare.Comparison;
import hashbench.result.compare.Verdict;
import java.util.List;
import java.util.Locale;

/** What can make {@code compare} exit with 1. */
enum FailOn {
    SLOWER,
    MISSING,
    INCONCLUSIVE,
    ALLOCATION;

    static final String OPTION = "--fail-on";

    static List<FailOn> read(List<String> typed) {
        return typed.stream()
                .map(name -> Names.choose(OPTION + " value", name.strip(), List.of(values()), FailOn::id))
                .distinct()
                .toList();
    }

    String id() {
        return name().toLowerCase(Locale.ROOT);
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
