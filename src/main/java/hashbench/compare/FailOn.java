package hashbench.compare;

import hashbench.support.Keyword;
import hashbench.support.Names;
import java.util.List;

/** What can make {@code compare} exit with 1. */
public enum FailOn implements Keyword {
    SLOWER,
    MISSING,
    INCONCLUSIVE,
    ALLOCATION;

    public static final String OPTION = "--fail-on";

    public static List<FailOn> read(List<String> typed) {
        return typed.stream()
                .map(name -> Names.choose(OPTION + " value", name.strip(), values()))
                .distinct()
                .toList();
    }

    public List<Change> in(Comparison comparison) {
        return switch (this) {
            case SLOWER -> comparison.with(Verdict.SLOWER);
            case MISSING -> comparison.with(Verdict.MISSING);
            case INCONCLUSIVE -> comparison.with(Verdict.INCONCLUSIVE);
            case ALLOCATION -> comparison.withMoreGarbage();
        };
    }
}
