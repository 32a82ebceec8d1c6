package hashbench.cli;

import hashbench.measure.code.CodeFaults;
import hashbench.result.Gap;
import java.util.List;

/** The exit statuses that scripts rely on. */
final class ExitStatus {
    static final int DONE = 0;

    /** A regression, a failed quality check, a damaged vault, or a look-up without a match. */
    static final int NEGATIVE = 1;

    static final int BAD_INPUT = 2;
    static final int MEASUREMENT_FAILED = 3;

    private ExitStatus() {}

    /** Of a measurement that left these gaps. */
    static int of(List<Gap> gaps) {
        if (gaps.stream().anyMatch(CodeFaults::isMissingClass)) {
            return BAD_INPUT;
        }
        return gaps.stream().anyMatch(Gap::failed) ? MEASUREMENT_FAILED : DONE;
    }
}
