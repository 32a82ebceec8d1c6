package hashbench.cli.console;

import hashbench.compare.Comparison;
import hashbench.compare.FailOn;
import hashbench.report.compare.ComparisonReport;
import hashbench.support.Words;
import java.util.List;
import java.util.function.Consumer;

/**
 * Turns a comparison's verdicts into an exit status, and tells why.
 *
 * @param chosen by {@code --fail-on}; empty for the usual rule
 */
public record Gatekeeper(List<FailOn> chosen, Consumer<String> tell) {
    /** Of two sides that one run measured. One that compared nothing must not pass. */
    public int statusOfRun(Comparison comparison) {
        int status = ExitStatus.of(comparison.results().runs());
        return status(
                comparison,
                status == ExitStatus.DONE && comparison.common().isEmpty() ? ExitStatus.MEASUREMENT_FAILED : status);
    }

    /** {@code ofMeasuring} is what it would be without verdicts. */
    public int status(Comparison comparison, int ofMeasuring) {
        List<String> reasons = (chosen.isEmpty() ? List.of(FailOn.SLOWER) : chosen)
                .stream()
                        .filter(reason -> !reason.in(comparison).isEmpty())
                        .map(reason -> reason.id() + " in "
                                + Words.count(reason.in(comparison).size(), "cell"))
                        .toList();
        if (!reasons.isEmpty() && !chosen.isEmpty()) {
            tell.accept("Exit status 1: " + Words.and(reasons) + ".");
        }
        if (!reasons.isEmpty()) {
            return ExitStatus.NEGATIVE;
        }
        if (chosen.isEmpty()
                && ofMeasuring != ExitStatus.BAD_INPUT
                && !comparison.risky().isEmpty()) {
            tell.accept("Exit status 3: a regression cannot be ruled out. "
                    + String.join(" ", new ComparisonReport(comparison).risks()));
            return ExitStatus.MEASUREMENT_FAILED;
        }
        return ofMeasuring;
    }
}
