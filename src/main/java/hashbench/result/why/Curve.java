package hashbench.result.why;

import hashbench.support.Keyword;
import java.util.List;

/**
 * How a cold JVM sped up. Its clock counts only the time that the fork worked.
 *
 * @param method the busiest one, whose steps these are
 */
public record Curve(String method, List<Point> points, List<Step> steps) {
    /** The middle of a turn, and its time for one hash or operation. */
    public record Point(long atNanos, double nanosEach) {}

    public record Step(long atNanos, Event event) {}

    public enum Event implements Keyword {
        INTERPRETED,
        C1,
        C2,
        DEOPTIMISATION,
        COLLECTION
    }
}
