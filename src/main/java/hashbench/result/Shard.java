package hashbench.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * A run's place among the ranks of a launcher.
 *
 * @param rank counts from 0
 * @param plan a fingerprint of the whole plan, the same for all its ranks
 * @param meeting null unless the ranks hashed at the same time
 * @param judging null unless the ranks share a comparison
 */
public record Shard(
        int rank,
        int ranks,
        String plan,
        @Nullable Meeting meeting,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Judging judging) {
    public static final int MAX_RANKS = 1000;

    /**
     * What ranks that hash together agreed on when they met.
     *
     * @param id random, and the same for them all
     * @param machine the lowest rank on this rank's machine
     */
    public record Meeting(String id, int machine) {}

    /**
     * What is needed to judge a comparison that ranks share.
     *
     * @param threshold 0.05 for 5%
     * @param pairs of all ranks. Each interval must be wide enough for so many to hold together
     * @param code a fingerprint of both sides' code
     */
    public record Judging(double threshold, int pairs, String code) {
        public Judging {
            if (!(threshold >= 0 && threshold < 100)) {
                throw new IllegalArgumentException("the threshold is impossible");
            }
        }
    }

    public Shard {
        if (rank < 0 || rank >= ranks || ranks > MAX_RANKS) {
            throw new IllegalArgumentException("there is no rank " + rank + " of " + ranks);
        }
    }
}
