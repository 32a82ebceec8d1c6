package hashbench.result;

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

    public ClaimVerdict verdict() {
        return failed() ? ClaimVerdict.FAILS : ClaimVerdict.HOLDS;
    }
}
