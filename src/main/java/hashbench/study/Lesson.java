package hashbench.study;

import hashbench.plan.Trap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A trap's few lines beside those that mend it, both cut from the code that is really run.
 *
 * @param workload the trap's value on the workload axis
 */
public record Lesson(String workload, String fault, String trapCode, String remedy, String fixCode) {

    /** For the traps among these workloads. */
    public static List<Lesson> of(List<String> workloads) {
        return Stream.of(Trap.values())
                .filter(trap -> workloads.contains(trap.workload()))
                .flatMap(trap -> of(trap).stream())
                .toList();
    }

    private static Optional<Lesson> of(Trap trap) {
        return switch (trap) {
            case STOPWATCH ->
                lesson(
                        trap,
                        "The JVM is still cold, and the clock counts only whole milliseconds.",
                        "Give JMH one operation. It warms up, repeats and keeps the time.",
                        "HashBenchmark.hash");
            case LOOK_UP ->
                lesson(
                        trap,
                        "It looks for the algorithm again for every message.",
                        "Make the hasher once, in a @Setup method, which is not timed.",
                        "Desk.prepare");
            case HEX ->
                lesson(
                        trap,
                        "It also times turning the digest into text.",
                        "Return the bytes as they are.",
                        "Desk.hash");
            case UNFINISHED ->
                lesson(
                        trap,
                        "It never asks for a digest, so it skips most of the work.",
                        "Make a whole digest of each message.",
                        "Desk.hash");
            case DEAD_CODE ->
                lesson(
                        trap,
                        "Nobody uses the result, so the JIT may delete the work.",
                        "Return the result. JMH then uses it.",
                        Trap.LIVE_CODE.method());
            // It is the fix of the one above.
            case LIVE_CODE -> Optional.empty();
            case SHARED_LOCK ->
                lesson(
                        trap,
                        "All threads wait for one hasher.",
                        "Give each thread its own. JMH makes a Desk for each thread, since that class has @State(Scope.Thread).",
                        "Desk.prepare");
            case FORCED_SIMD ->
                lesson(
                        trap,
                        "With openRegardless, it runs vector code even in a JVM that cannot make it fast.",
                        "Use open, which checks the JVM first and refuses.",
                        "Subject.newHasher");
        };
    }

    private static Optional<Lesson> lesson(Trap trap, String fault, String remedy, String right) {
        // This one's fault lies in how its hasher is made.
        String wrong = trap == Trap.FORCED_SIMD ? "Desk.prepare" : trap.method();
        return Optional.of(new Lesson(trap.workload(), fault, Sources.method(wrong), remedy, Sources.method(right)));
    }
}
