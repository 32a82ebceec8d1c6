package hashbench.plan;

import hashbench.support.Keyword;
import java.util.Optional;

/**
 * The benchmarks that are wrong on purpose. Only a study file can ask for one, and its cells are named {@code trap-...} on
 * the workload axis.
 */
public enum Trap implements Keyword {
    STOPWATCH("StopwatchTrap.loop"),
    LOOK_UP("ExtraWorkTrap.lookUp"),
    HEX("ExtraWorkTrap.hex"),
    UNFINISHED("UnfinishedTrap.updateOnly"),
    DEAD_CODE("DeadCodeTrap.dropResult"),
    /** The mended twin of {@link #DEAD_CODE}. */
    LIVE_CODE("DeadCodeTrap.returnResult"),
    SHARED_LOCK("SharedLockTrap.hash"),
    FORCED_SIMD("ForcedSimdTrap.hash");

    /** Finds their benchmarks' names, and no others. */
    public static final String PATTERN = "Trap\\.";

    private final String method;

    Trap(String method) {
        this.method = method;
    }

    /** Its value on the workload axis. */
    public String workload() {
        return "trap-" + id();
    }

    /** As in {@code ExtraWorkTrap.hex}. */
    public String method() {
        return method;
    }

    public String benchmark() {
        return "hashbench.bench." + method;
    }

    /** These two bring a tiny hash of their own, which the JIT can see through. */
    boolean isFnv() {
        return this == DEAD_CODE || this == LIVE_CODE;
    }

    /** Whether its last result is the message's digest, and so can be verified. */
    public boolean digests() {
        return !isFnv() && this != UNFINISHED;
    }

    /** Whether its fault is no excuse for garbage. Garbage then means that vector code is still cold, as in any other cell. */
    public boolean isFreeOfGarbage() {
        return this == UNFINISHED || this == SHARED_LOCK;
    }

    /** The provider that its code is written for, if it cannot use any. */
    Optional<String> provider() {
        return Optional.ofNullable(this == LOOK_UP ? "jdk" : this == FORCED_SIMD ? "vector" : null);
    }
}
