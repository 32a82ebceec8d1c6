package hashbench.cli.console;

import hashbench.quality.Checked;
import hashbench.result.Gap;
import hashbench.result.Run;
import hashbench.usercode.CodeFaults;
import java.util.List;

/** The exit statuses that scripts rely on. */
public final class ExitStatus {
    public static final int DONE = 0;

    /** A regression, a failed quality check, a damaged vault, or a look-up without a match. */
    public static final int NEGATIVE = 1;

    public static final int BAD_INPUT = 2;
    public static final int MEASUREMENT_FAILED = 3;

    private ExitStatus() {}

    /** Of a run that has no verdicts but those of quality checks. */
    public static int of(Run run) {
        if (!run.tallies().isEmpty()) {
            return Checked.allOf(run).stream().anyMatch(Checked::failed) ? NEGATIVE : DONE;
        }
        int status = of(List.of(run));
        return status == DONE && run.samples().isEmpty() ? MEASUREMENT_FAILED : status;
    }

    /** Going by their gaps alone. */
    public static int of(List<Run> runs) {
        List<Gap> gaps = runs.stream().flatMap(run -> run.gaps().stream()).toList();
        return gaps.stream().anyMatch(CodeFaults::isMissingClass)
                ? BAD_INPUT
                : gaps.stream().anyMatch(Gap::failed) ? MEASUREMENT_FAILED : DONE;
    }
}
