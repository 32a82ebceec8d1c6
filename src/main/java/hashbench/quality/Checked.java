package hashbench.quality;

import hashbench.result.Key;
import hashbench.result.Run;
import java.util.Arrays;
import java.util.List;

/** One check of one tally. */
public record Checked(Key cell, Check check, double value, Ideal ideal) {
    public static List<Checked> allOf(Run run) {
        return run.tallies().stream()
                .flatMap(tally -> Arrays.stream(Check.values())
                        .map(check -> new Checked(
                                tally.cell(),
                                check,
                                check.of(tally),
                                check.ideal(tally, run.setup().cells().size()))))
                .toList();
    }

    public boolean failed() {
        return !ideal.allows(value);
    }
}
