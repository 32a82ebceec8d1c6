package hashbench.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * When a run with no fixed number of rounds stops. With neither a precision nor a threshold, it uses all of its budget.
 *
 * @param budgetNanos no round is begun that would end after this
 * @param precision 0.02 to stop when every ratio is known within 2%
 * @param threshold 0.05 to stop each cell of a comparison when it has its verdict against 5%
 * @param patienceNanos after this, a cell that is the same gets no more rounds to meet a rare fault. Null if only the budget ends that
 */
@RecordBuilder
public record Goal(
        long budgetNanos,
        @Nullable Double precision,
        @Nullable Double threshold,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Long patienceNanos)
        implements GoalBuilder.With {

    public static final long MAX_BUDGET_NANOS = 86_400_000_000_000L;

    public Goal {
        if (budgetNanos <= 0 || (precision != null && !(precision > 0)) || (threshold != null && !(threshold >= 0))) {
            throw new IllegalArgumentException("the budget, the precision or the threshold is impossible");
        }
    }

    /** Whether the figures decide when to stop. If only the clock does, ordinary intervals hold. */
    public boolean watchesFigures() {
        return precision != null || threshold != null;
    }
}
