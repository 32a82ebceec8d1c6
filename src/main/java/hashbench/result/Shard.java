package hashbench.result;

import org.jspecify.annotations.Nullable;

/**
 * A run's place among the ranks of a launcher.
 *
 * @param rank counts from 0
 * @param plan a fingerprint of the whole plan, the same for all its ranks
 * @param meeting null unless the ranks hashed at the same time
 */
public record Shard(
        int rank, int ranks, String plan, @Nullable Meeting meeting) {
    public static final int MAX_RANKS = 1000;

    /**
     * What ranks that hash together agreed on when they met.
     *
     * @param id random, and the same for them all
     * @param machine the lowest rank on this rank's machine
     */
    public record Meeting(String id, int machine) {}

    public Shard {
        if (rank < 0 || rank >= ranks || ranks > MAX_RANKS) {
            throw new IllegalArgumentException("there is no rank " + rank + " of " + ranks);
        }
    }
}
